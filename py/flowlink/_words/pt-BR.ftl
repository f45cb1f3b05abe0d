### Brazilian Portuguese. Model-translated: no native speaker has reviewed it. The player is "você".
###
### board tabuleiro · square casa · cell célula · dot ponto · pair par · pipe, flow tubo · end ponta · piece pedaço
### stretch trecho · link ligação · bridge ponte · lane pista · warp portal · wall parede · hole buraco · fill preencher
### move jogada · hint dica · puzzle desafio · daily desafio do dia, diário · pack pacote · Journey Jornada
### streak sequência · par meta · trial teste · drill exercício · screenshot print · solver solucionador · engine motor
### bend curva · U-turn volta em U · loop laço · run alongside itself encostar em si mesmo · dead end beco sem saída
### sealed area área isolada · chokepoint gargalo · gap vão · what-if hipótese · rule of thumb regra prática
###
### Names of pairs, ends and squares carry their article, and contract it with a preposition by $form: "de", "em",
### "por" or "a". A pair is masculine ("o vermelho"), and its form "bare" has no article. Places are feminine.
### The singular is [1], since the plural category "one" also holds 0, and Brazilians say "0 jogadas".

## advice

advice-solved = O tabuleiro está resolvido.
advice-unknown = O tempo do solucionador acabou neste tabuleiro, e ele não sabe dizer o que está certo.
advice-unchecked = O tempo do solucionador acabou antes de conferir seus tubos.
advice-bad-until = until deve ser "idea", "drawable" ou "pipe", não { $given }.
advice-step-hole = Um tubo não pode passar por um buraco.
advice-step-wall = Um tubo não pode atravessar uma parede.
advice-step-jump = Um tubo não pode pular casas.
advice-step-bridge = Um tubo não pode virar em uma ponte.
advice-step-back = Um tubo não pode voltar sobre si mesmo.
advice-unexplained = Não há um motivo simples, mas o solucionador provou que nenhuma solução passa por aqui.
advice-unexplained-together = Não há um motivo simples, mas o solucionador provou que, com seus outros tubos, nenhuma solução passa por aqui.
advice-unexplained-mark = Não há um motivo simples, mas o solucionador provou que um tubo precisa cruzar esta marca.
advice-stuck-time = A busca por um motivo atingiu o limite de tempo.
advice-stuck-search = As regras não indicam o próximo passo. O tabuleiro tem uma solução, mas só uma busca a encontra.
advice-stuck-several = As regras não indicam o próximo passo. O tabuleiro tem mais de uma solução, e nenhum raciocínio decide entre elas.
advice-stuck-undecided = As regras não indicam o próximo passo. O tempo do solucionador acabou antes de saber se a solução é única.
advice-from-the-solution = A jogada vem da solução do solucionador.
advice-from-a-solution = A jogada vem de uma solução compatível com seus tubos.
advice-wrong-pipes =
    { $count ->
        [1] Um tubo está errado, na { $place }.
       *[other] { $count } tubos estão errados, o primeiro na { $place }.
    }
advice-wrong-marks =
    { $count ->
        [1] Uma marca está errada, na { $place }.
       *[other] { $count } marcas estão erradas, a primeira na { $place }.
    }
advice-partly-checked = Nenhum erro foi encontrado, mas não foi possível conferir alguns tubos.
advice-nothing-drawn = Ainda não há tubos traçados.
advice-right = Tudo o que foi traçado até aqui está certo.
advice-solved-in =
    Resolvido em { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }.
advice-revealed =
    { $count ->
        [1] { $count } jogada foi tirada da solução.
       *[other] { $count } jogadas foram tiradas da solução.
    }
advice-fills = O solucionador provou que este desafio preenche o tabuleiro, e as jogadas usam isso.
advice-out-of-time =
    { $count ->
        [0] O tempo acabou logo no início.
        [1] O tempo acabou após { $count } jogada.
       *[other] O tempo acabou após { $count } jogadas.
    }
advice-out-of-reasons =
    { $count ->
        [0] As deduções se esgotam logo no início.
        [1] As deduções se esgotam após { $count } jogada.
       *[other] As deduções se esgotam após { $count } jogadas.
    }
advice-several = O tabuleiro tem mais de uma solução.
advice-contradiction = Não há solução, não importa o que se trace.
advice-look-again = Olhe de novo para o círculo.
advice-other-way = Uma solução segue por este outro caminho.

## app

app-name = Flowlink
app-tabs = Principal
app-folded-tabs = Páginas
app-title = { $page } · Flowlink
app-page-start = Início
app-page-solve = Resolver
app-page-stuck = Dicas para seu nível
app-page-play = Jogar
app-page-daily = Diário
app-page-journey = Jornada
app-page-learn = Lições
app-page-practice = Treino
app-page-review = Revisão
app-page-make = Criar
app-page-guide = Guia
app-page-ratings = Notas
app-theme-dark = Mudar para o tema escuro
app-theme-light = Mudar para o tema claro
app-language = Idioma
app-language-offline = Não foi possível baixar este idioma. Tente de novo quando estiver online.
app-translated = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de IA, sem revisão de falantes nativos.
app-loading = Preparando
app-load-again = Recarregar
app-install = Instalar o app
app-single-file = Baixar em um só arquivo
app-make = Criar desafios
app-ratings = Como a nota é calculada
app-licences = Licenças
app-notice = O Flowlink é um projeto independente, sem vínculo com a Big Duck Games LLC nem endosso dela. “Flow Free” é marca de seu titular. Seus tabuleiros e imagens nunca saem deste aparelho, e nada é rastreado.

## board

board-huge-number = um número enorme
board-no-dots = O tabuleiro não tem pontos.
board-bad-width = A largura deve ser um inteiro de 1 a { $most }, não { $given }.
board-bad-height = A altura deve ser um inteiro de 1 a { $most }, não { $given }.
board-too-large = O tabuleiro é { $width }x{ $height }; o maior aceito é { $most }x{ $most }.
board-not-object = Um tabuleiro deve ser um objeto JSON, não { $given }.
board-missing-keys = O tabuleiro não tem "{ JOIN($keys, "\" nem \"") }".
board-not-list = "{ $key }" deve ser uma lista, não { $given }.
board-not-paths = Os caminhos devem vir em uma lista, cada um como lista de células [linha, coluna] em números inteiros, não { $given }.
board-not-pipes = Os tubos devem vir em uma lista, cada um como lista de células.
board-not-marks = As marcas devem vir em uma lista, cada uma com duas células.
board-drawn-outside = { $key }: a célula { $given } está fora do tabuleiro.
board-no-such-pair = pair deve ser um inteiro de 0 a { $last }, não { $given }.
board-short-path = { $key } deve ter pelo menos duas células, para seus pontos.
board-not-cell = { $key }: uma célula é [linha, coluna] em números inteiros, não { $given }.
board-outside = { $key }: a célula [{ $row }, { $column }] está fora do tabuleiro, que tem linhas de 0 a { $bottom } e colunas de 0 a { $right }.
board-not-link = { $key } deve ser uma lista de duas células, não { $given }.
board-not-fill = "fill" deve ser true ou false, não { $given }.
board-not-hex = "hex" deve ser "even-q" ou "odd-q", não { $given }.
board-name-count =
    "{ $key }" tem { $count } { $count ->
        [1] item
       *[other] itens
    } para { $pairs } { $pairs ->
        [1] par
       *[other] pares
    }.
board-not-label = { $key } deve ter de 1 a { $most } caracteres, não { $given }.
board-same-label = { $key }: dois pares têm o rótulo { $given }.
board-not-colour = { $key } deve ter a forma "#ff0000", não { $given }.
board-damaged-link = Este link está corrompido ou incompleto.
board-bridge-on-hole = A ponte na { $place } está sobre um buraco.
board-stray-wall = Há uma parede entre a { $one } e a { $other }, que não se tocam.
board-warp-to-itself = O portal na { $place } leva à própria casa.
board-warp-off-lane = O portal da { $one } para a { $other } não se alinha a uma pista da sua ponte.
board-dot-on-hole = O ponto { $label } na { $place } está sobre um buraco.
board-dot-on-bridge = O ponto { $label } na { $place } está sobre uma ponte.
board-dot-on-dot = O ponto { $label } na { $place } está sobre outro ponto.
board-no-step = Nenhum tubo pode passar da { $one } para a { $other }.
board-not-corner = { $key }: um vértice é [x, y] em inteiros de no máximo { NUMBER($most, useGrouping: 0) }, não { $given }. Ajuste a escala do desenho e arredonde.
board-many-polygons = O tabuleiro tem { NUMBER($count, useGrouping: 0) } polígonos; o máximo é { NUMBER($most, useGrouping: 0) }.
board-corner-count =
    { $key } tem { $count } { $count ->
        [1] vértice
       *[other] vértices
    }; uma célula tem de 3 a { $most }.
board-many-corners = Os polígonos têm { NUMBER($count, useGrouping: 0) } vértices ao todo; o máximo é { NUMBER($most, useGrouping: 0) }.
board-polygons-size = Um tabuleiro de { $count } polígonos tem largura { $count } e altura 1, não { $width } e { $height }.
board-polygons-key = Um tabuleiro de polígonos não pode ter "{ $key }".
board-cell-flat = A célula { $cell } não tem área: precisa de três vértices não alinhados.
board-cell-tangled = A célula { $cell } cruza ou toca a si mesma: liste os vértices na ordem do contorno.
board-cell-thin = A célula { $cell } é fina demais para um ponto.
board-cell-small = Perto das outras, a célula { $cell } é pequena demais para um ponto.
board-overlap = As células { $cell } e { $other } se sobrepõem.
board-near-miss = O vértice { $corner } da célula { $cell } está sobre o contorno da célula { $other }, ou quase. Células que se tocam devem listar os mesmos vértices.

## book

book-title = Desafios Flowlink
book-one-tier =
    { NUMBER($count, useGrouping: 0) } { $count ->
        [1] desafio
       *[other] desafios
    } de nível { $tier }
book-many-tiers = { NUMBER($count, useGrouping: 0) } desafios, do { $easiest } ao { $hardest }
book-how-to-play = Como jogar
book-solutions = Soluções
book-all-puzzles = Desafios
book-notes = Anotações
book-puzzle = desafio { NUMBER($first, useGrouping: 0) }
book-puzzles = desafios { NUMBER($first, useGrouping: 0) } a { NUMBER($last, useGrouping: 0) }
book-page = página { NUMBER($page, useGrouping: 0) }
book-page-title = Página { NUMBER($page, useGrouping: 0) }
book-caption = { CAP($tier) } · { $size }
book-caption-short = { CAP($tier) }
book-size = { $width }×{ $height }
book-rule-colour = Ligue cada par de pontos iguais com uma linha. A linha passa de uma célula a outra por um lado em comum.
book-rule-numbers = Ligue cada par de números iguais com uma linha. A linha passa de uma célula a outra por um lado em comum.
book-rule-apart = As linhas nunca se ramificam nem dividem uma célula.
book-rule-apart-but-bridges = As linhas nunca se ramificam nem dividem uma célula, exceto nas pontes.
book-rule-fill = Todas as células devem ser usadas.
book-rule-fill-mostly = Todas as células devem ser usadas, mas nos desafios marcados com * podem sobrar células vazias.
book-rule-no-fill = Podem sobrar células vazias.
book-rule-walls = Nenhuma linha cruza um traço grosso, seja parede ou borda de buraco.
book-rule-bridges = Uma célula com dois trilhos é uma ponte: as linhas passam reto por cima ou por baixo, sem virar.
book-rule-bridges-filled = Uma célula com dois trilhos é uma ponte: as linhas passam reto por cima ou por baixo, sem virar. Quando todas as células devem ser usadas, todas as travessias também devem.
book-rule-warps = Uma linha que sai por uma seta volta pela seta do outro extremo da fileira ou coluna, ou pela que tem o mesmo número pequeno.
book-rule-corners = Seja qual for a forma, células que só se tocam por um canto não são vizinhas.
book-rule-unique = Cada desafio tem exatamente uma solução.
book-unfit-impossible = { $board } não tem solução e ficou de fora.
book-unfit-ambiguous = { $board } tem mais de uma solução e ficou de fora.
book-unfit-unproven = { $board } ficou de fora: não deu tempo de provar que a solução é única.
book-unfit-late = { $board } não recebeu nota a tempo e ficou de fora.
book-repeated = { $board } é o mesmo desafio que { $first } e ficou de fora.
book-empty = Não há tabuleiros para pôr no livro.
book-long-title = O título tem { NUMBER($count, useGrouping: 0) } caracteres; o máximo é { $most }.
book-long-author = O nome do autor tem { NUMBER($count, useGrouping: 0) } caracteres; o máximo é { $most }.
book-long-copyright = A página de créditos tem { NUMBER($count, useGrouping: 0) } caracteres; o máximo é { $most }.
book-tall-copyright = A página de créditos tem mais linhas do que cabem nela.
book-bad-page = A página pode ser { $names }, ou um tamanho como 6x9in ou 170x240mm, não { $given }.
book-bad-page-size = Os lados da página devem ter de 100 a 1200 mm (4 a 47 pol.), não { $given }.
book-cramped = As menores células têm { NUMBER($mm, minimumFractionDigits: 1) } mm de largura. Uma página maior, ou menos desafios por página, dá mais espaço.
book-small-type = A menor letra tem { NUMBER($points, minimumFractionDigits: 1) } pt, e a impressão sob demanda exige 7. Uma página maior dá mais espaço.
book-thin = Este livro tem { $count } páginas, e a impressão sob demanda exige { $least }. Adicione desafios para poder encaderná-lo.
book-bad-font = Não é possível usar a fonte { $file }; ela deve ser um arquivo TrueType. ({ $cause })
book-needs-shaping = Não é possível compor "{ $text }" neste PDF, por causa de { $code }: escritas ligadas ou da direita para a esquerda exigem um navegador. A página Criar do site imprime livros em qualquer escrita.
book-no-letter = Não foi encontrada uma fonte com "{ $letter }" ({ $code }), usado em "{ $text }". Indique uma fonte TrueType que o tenha, com --font FILE.ttf (font= em Python): por exemplo, IPAexGothic para japonês ou WenQuanYi Micro Hei para chinês. A Noto Sans CJK não é TrueType.
book-refused = Tabuleiro { NUMBER($number, useGrouping: 0) }: { $problem }
book-refused-named = Tabuleiro { NUMBER($number, useGrouping: 0) } ({ $name }): { $problem }

## certificate

certificate-rating = { CAP($tier) } · { $score }/100
certificate-rating-technique = { CAP($tier) }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { CAP($tier) }<spare> · { $score }/100</spare> · Só o básico
certificate-unique = Solução única
certificate-unique-fair = <spare>Solução única · </spare>Sem chute
certificate-impossible = Sem solução
certificate-several = Mais de uma solução
certificate-none = Sem certificado
certificate-checking = Verificando o tabuleiro…
certificate-title = Este tabuleiro
certificate-score = { CAP($tier) }: { $score } de 100
certificate-score-why = Medido neste tabuleiro, em relação a outros do mesmo tamanho. <link>Como a nota é calculada</link>
certificate-unique-why = Uma busca completa provou que não existe outra.
certificate-unique-why-no-fill = Uma busca completa provou que não existe outra, nem mesmo se puderem sobrar casas vazias.
certificate-fair = Sem chute
certificate-fair-why = Cada jogada decorre de uma técnica, sem hipóteses longas. As dicas mostram uma de cada vez.
certificate-what-if = Exige uma hipótese longa
certificate-what-if-why = Em algum momento é preciso supor uma jogada e segui-la por um tempo.
certificate-trial = Pode exigir tentativa e erro
certificate-trial-why = As técnicas usadas nas dicas não bastam para terminar este tabuleiro.
certificate-basic = Técnicas de iniciante bastam
certificate-basic-why = A nota conta os desvios errados que ele oferece. Nenhuma jogada exige técnica avançada.
certificate-hardest = Técnica mais difícil: { $technique }
certificate-hardest-why = { $idea } <link>Fazer a lição</link>
certificate-not = Não certificado
certificate-checking-why = Este tabuleiro ainda está sendo verificado.
certificate-failed-why = Não foi possível verificar este tabuleiro. { $reason }
certificate-doubt = Se algo aqui parecer falso, copie um relatório e envie a quem mantém este site. Ele contém o tabuleiro e seus tubos.
certificate-copy = Copiar relatório
certificate-copied = Relatório copiado.
certificate-report =
    Relatório de certificado do Flowlink
    Tabuleiro: { $board }
    Afirmação: { $claimed }
    Meus tubos: { $pipes }
    Navegador: { $browser }
    O que parece falso:{ " " }

## coach

coach-unit-square =
    { $form ->
        [plural] casas
       *[singular] casa
    }
coach-unit-cell =
    { $form ->
        [plural] células
       *[singular] célula
    }
coach-pair =
    { $form ->
        [bare] { $colour }
        [de] do { $colour }
        [em] no { $colour }
        [por] pelo { $colour }
        [a] ao { $colour }
       *[other] o { $colour }
    }
coach-pair-with-label =
    { $form ->
        [bare] { $colour }
        [de] do { $colour }
        [em] no { $colour }
        [por] pelo { $colour }
        [a] ao { $colour }
       *[other] o { $colour }
    } { $label }
coach-pair-by-label =
    { $form ->
        [de] do
        [em] no
        [por] pelo
        [a] ao
       *[other] o
    } tubo { $label }
coach-a-pipe =
    { $form ->
        [de] de um
        [em] em um
        [por] por um
        [a] a um
       *[other] um
    } tubo
coach-the-pipe =
    { $form ->
        [de] do
        [em] no
        [por] pelo
        [a] ao
       *[other] o
    } tubo
coach-this-pipe =
    { $form ->
        [de] deste
        [em] neste
        [por] por este
        [a] a este
       *[other] este
    } tubo
coach-pipe-through =
    { $form ->
        [de] do
        [em] no
        [por] pelo
        [a] ao
       *[other] o
    } tubo que passa { FORM($square, "por") }
coach-end =
    { $form ->
        [de] desta
        [em] nesta
        [por] por esta
        [a] a esta
       *[other] esta
    } ponta { FORM($pair, "de") }
coach-end-at =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } ponta { FORM($pair, "de") } na { $place }
coach-loose-end =
    { $form ->
        [de] desta
        [em] nesta
        [por] por esta
        [a] a esta
       *[other] esta
    } ponta solta
coach-loose-end-at =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } ponta solta na { $place }
coach-square-this =
    { $form ->
        [de] desta
        [em] nesta
        [por] por esta
        [a] a esta
       *[other] esta
    } { $unit }
coach-square-marked =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } { $unit } marcada
coach-square-each =
    { $form ->
        [de] de cada
        [em] em cada
        [por] por cada
        [a] a cada
       *[other] cada
    } { $unit } marcada
coach-square-faulty =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } { $unit } com “!”
coach-square-shaded =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } { $unit } sombreada
coach-square-ring =
    { $form ->
        [de] do
        [em] no
        [por] pelo
        [a] ao
       *[other] o
    } círculo vermelho
coach-square-corner =
    { $form ->
        [de] deste
        [em] neste
        [por] por este
        [a] a este
       *[other] este
    } canto
coach-square-at =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } { $unit } na { $place }
coach-area =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } área sombreada
coach-area-at =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } área de { $count } { FORM($unit, "plural") } na { $place }
coach-obstacle-colour =
    { $form ->
        [de] de outra
        [em] em outra
        [por] por outra
        [a] a outra
       *[other] outra
    } cor
coach-obstacle-loop =
    { $form ->
        [de] de um
        [em] em um
        [por] por um
        [a] a um
       *[other] um
    } laço
coach-obstacle-dead-end =
    { $form ->
        [de] de um
        [em] em um
        [por] por um
        [a] a um
       *[other] um
    } beco sem saída
coach-obstacle-mark =
    { $form ->
        [de] de uma
        [em] em uma
        [por] por uma
        [a] a uma
       *[other] uma
    } marca sua
coach-obstacle-taken =
    { $form ->
        [de] de uma
        [em] em uma
        [por] por uma
        [a] a uma
       *[other] uma
    } { $unit } de que outro tubo precisa
coach-look = Observe { $spot }.
coach-wait = { CAP($pair) } precisa esperar.
coach-one-way = { CAP($end) } só tem um caminho.
coach-one-way-left = { CAP($end) } só tem um caminho. Qualquer outro esbarra { OR($obstacles, "em") }.
coach-one-way-each = Cada ponta circulada só tem um caminho.
coach-corner = { CAP($square) } precisa de um tubo e só tem dois lados livres, então ele usa os dois.
coach-bridge = Toda pista de uma ponte deve ser preenchida, e o tubo não pode virar nela.
coach-bridge-at = Toda pista da ponte na { $place } deve ser preenchida, e o tubo não pode virar nela.
coach-nook = { CAP($square) } ficou só com dois lados livres, então { $pipe } tem de passar ali.
coach-touches = { CAP($end) } toca a outra ponta, e nenhum tubo encosta em si mesmo, então elas se ligam.
coach-touches-soon = { CAP($end) } logo tocaria a outra ponta, e nenhum tubo encosta em si mesmo, então elas se ligam.
coach-bends-too = { CAP($square) } precisa fazer curva. A { $unit } de dentro não se liga à curva sem uma volta em U, então também faz curva.
coach-other-sides = { CAP($square) } não se liga ao tubo vizinho sem uma volta em U, então usa os outros dois lados.
coach-hug = As duas pontas { FORM($pair, "de") } tocam a mesma parede (tubos contam como parede), sem outra ponta no meio. O tubo quase sempre a segue, para não isolar { FORM($unit, "plural") }.
coach-suppose = Suponha que { $pipe } siga por aqui.
coach-suppose-bend = Suponha que { $pipe } faça esta curva.
coach-suppose-ways = Suponha que { $pipe } siga { $ways }.
coach-suppose-unused = Suponha que nenhum tubo passe aqui.
coach-suppose-unused-at = Suponha que nenhum tubo saia da { $place } { $ways }.
coach-suppose-as-drawn = Suponha que o tubo fique como está.
coach-further = Olhe mais adiante.
coach-forces =
    { $count ->
        [1] Isso forçaria uma jogada.
       *[other] Isso forçaria mais jogadas.
    }
coach-forces-bend = Isso forçaria uma curva.
coach-forces-bends = As curvas se encaixariam ao longo da diagonal.
coach-runs-into = O tubo esbarraria { FORM($obstacle, "em") }.
coach-alongside = O tubo encostaria em si mesmo.
coach-u-turn = O tubo encostaria em si mesmo. Sobra um caminho.
coach-alongside-shown = O tubo encostaria em si mesmo onde as { FORM($unit, "plural") } vermelhas se tocam.
coach-loop = Isso fecharia um laço.
coach-clash = Isso ligaria duas cores.
coach-stuck = O tubo ficaria preso.
coach-no-way-through =
    { $but ->
        [u-turn] Só daria para passar { FORM($square, "por") } com uma volta em U.
        [loop] Só daria para passar { FORM($square, "por") } fechando um laço.
       *[none] Não haveria como passar { FORM($square, "por") }.
    }
coach-no-way-out =
    { $but ->
        [u-turn] { CAP($pipe) } só sairia { FORM($square, "de") } com uma volta em U.
        [loop] { CAP($pipe) } só sairia { FORM($square, "de") } fechando um laço.
       *[none] { CAP($pipe) } não teria como sair { FORM($square, "de") }.
    }
coach-no-dot-one-way =
    { $clash ->
        [true] O único caminho restante { FORM($square, "por") } ligaria duas cores. Só um ponto caberia ali.
       *[false] O único caminho restante { FORM($square, "por") } voltaria sobre si mesmo. Só um ponto caberia ali.
    }
coach-no-dot-no-way =
    { $clash ->
        [true] Nenhum tubo passaria { FORM($square, "por") } sem dar uma volta em U ou encontrar outra cor. Só um ponto caberia ali.
       *[false] Nenhum tubo passaria { FORM($square, "por") } sem uma volta em U dentro dessa curva. Só um ponto caberia ali.
    }
coach-no-dot-nested =
    { $clash ->
        [true] As curvas se encaixariam pela diagonal, mas a última, { FORM($square, "em") }, ligaria duas cores. Só um ponto caberia ali.
       *[false] As curvas se encaixariam pela diagonal, mas a última, { FORM($square, "em") }, não teria espaço. Só um ponto caberia ali.
    }
coach-cut-off = As duas pontas { FORM($pair, "de") } ficariam separadas.
coach-sealed = { CAP($area) } ficaria isolada: nenhum par poderia entrar e sair dela.
coach-sealed-odd = { CAP($area) } teria um número ímpar de pontas ({ $count }), e elas se ligam de duas em duas.
coach-sealed-twice = Haveria duas áreas separadas que só { $pair } pode preencher.
coach-sealed-pocket = { CAP($area) } teria uma só abertura: um tubo poderia entrar, mas não sair.
coach-sealed-one-way =
    { $count ->
        [1] { CAP($area) } teria entrada, mas não saída, pois { $pairs } não chega à outra ponta por ali.
       *[other] { CAP($area) } teria entrada, mas não saída, pois { $pairs } não chegam às outras pontas por ali.
    }
coach-chokepoint = { CAP($pairs) } precisariam ambos { FORM($square, "de") }.
coach-cross = { CAP($pairs) } se cruzariam, pois suas pontas se alternariam na borda dourada.
coach-cross-spoken = { CAP($pairs) } se cruzariam, pois suas pontas se alternariam na borda da área livre.
coach-gap = Um vão de { $width } { FORM($unit, "plural") } teria de dar passagem a { $count } pares.
coach-gap-at = Um vão de { $width } { FORM($unit, "plural") } na { $place } teria de dar passagem a { $count } pares.
coach-shades = { CAP($area, "em") }, as { FORM($unit, "plural") } claras somariam { $light }, e as escuras, { $dark } (uma ponta vale meia), mas os tubos alternam entre elas.
coach-all-fail = Cada caminho mostrado leva a um problema.
coach-all-fail-spoken = Cada um dos outros caminhos leva a um problema.
coach-all-lack-dots = Qualquer outro caminho para { $pipe } inicia uma diagonal de curvas, uma dentro da outra, sem ponto que a encerre.
coach-no-choice = Isso deixa { $pipe } sem escolha.
coach-then-same = O mesmo vale mais adiante.
coach-then-repeats = Depois a ideia se repete.
coach-then-more = O caminho certo força outros passos.
coach-then-forced = Depois vêm passos forçados.
coach-draw-along = Trace { $pair } rente à parede.
coach-finish = Complete { $pairs }.
coach-extend = Prolongue { $pairs }.
coach-extend-and-draw =
    { $count ->
        [1] Prolongue { $pairs } e trace este pedaço.
       *[other] Prolongue { $pairs } e trace estes pedaços.
    }
coach-draw =
    { $count ->
        [1] Trace este pedaço. A cor vem depois.
       *[other] Trace estes pedaços. As cores vêm depois.
    }
coach-leg = { $count } { $way }
coach-route = A partir da { $place }, trace { $pipe }: { $last }.
coach-route-turning = A partir da { $place }, trace { $pipe }: { JOIN($legs, ", ") } e depois { $last }.
coach-note-fill = O solucionador provou que este desafio preenche o tabuleiro.
coach-note-tight = O solucionador provou que aqui nenhum tubo encosta em si mesmo.
coach-note-fill-tight = O solucionador provou que este desafio preenche o tabuleiro e que nenhum tubo encosta em si mesmo.
coach-note-thumb = É uma regra prática, não uma prova. Aqui o solucionador a confirma.
coach-wrong = { CAP($pipe) } erra o caminho aqui.
coach-wrong-at = { CAP($pipe) } erra o caminho na { $place }.
coach-take-back = Recue { $pipe } até aqui.
coach-take-back-to = Recue { $pipe } até a { $place }.
coach-wrong-from-here = Segundo o solucionador, está errado daqui em diante.
coach-goes-elsewhere = O tubo que passa { FORM($square, "por") } já segue outro caminho.
coach-mark-wrong = Esta marca está errada.
coach-mark-wrong-at = Uma marca na { $place } está errada.
coach-mark-crossed = Um dos seus tubos cruza esta marca, e ele está certo.
coach-mark-remove = Remova a marca.
coach-mark-remove-at = Remova a marca entre a { $place } e a { $other }.

## colour

colour-red = vermelho
colour-green = verde
colour-blue = azul
colour-yellow = amarelo
colour-orange = laranja
colour-cyan = ciano
colour-magenta = magenta
colour-maroon = vinho
colour-purple = roxo
colour-white = branco
colour-grey = cinza
colour-lime = verde-limão
colour-tan = bege
colour-dark-blue = azul-escuro
colour-teal = verde-azulado
colour-pink = rosa
colour-brown = marrom
colour-olive = verde-oliva
colour-cream = creme
colour-light-green = verde-claro
colour-light-blue = azul-claro
colour-lilac = lilás

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, podem sobrar casas vazias)
command-another = Outra solução:
command-try-no-fill = Dá para ligar os pares se puderem sobrar casas vazias, como no Numberlink: tente --no-fill.
command-still-proving = Resolvido, e ainda procurando uma segunda solução. --first pula essa busca; --timeout a limita.
command-cases = Casos descartados
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }, sem prova] { $text }
    }
command-stage-where = Onde:
command-stage-why = Por quê:
command-stage-move = Jogada:
command-pair = { $label } liga as células { NUMBER($one, useGrouping: 0) } e { NUMBER($other, useGrouping: 0) }
command-pipe = { $label } liga as células { NUMBER($one, useGrouping: 0) } e { NUMBER($other, useGrouping: 0) }: { $cells }
command-walls = Paredes: { $walls }
command-book =
    { $file }: { NUMBER($count, useGrouping: 0) } { $count ->
        [1] desafio
       *[other] desafios
    } em { NUMBER($pages, useGrouping: 0) } páginas

## compare

compare-title = Comparar motores
compare-goal = Objetivo
compare-prove = Provar
compare-solve = Só resolver
compare-limits = Limite de tempo por motor
compare-limit = { $seconds } s
compare-cancel = Cancelar
compare-again = Repetir
compare-python = Carregando o Python
compare-now-loading = Carregando { $engine }…
compare-now-running = Executando { $engine }…
compare-scales = As barras são logarítmicas. Cada motor conta seu próprio tipo de passo.
compare-scales-and-load = As barras são logarítmicas. Cada motor conta seu próprio tipo de passo. Antes, o Python levou { $time } para carregar.
compare-about-core = Varredura e prova, em C
compare-about-grow = Menos opções primeiro, em C
compare-about-pysat = SAT, com CaDiCaL
compare-about-cdcl = SAT, em Python puro
compare-about-astar = Tubos curtos primeiro, em Python
compare-solving = Resolução
compare-steps = Passos
compare-loading = Carga
compare-state-waiting = Na fila
compare-state-loading = Carregando
compare-state-running = Rodando
compare-state-cancelled = Cancelado
compare-failed = Não rodou
compare-solved = Resolvido
compare-spent-core =
    { $figure } { $steps ->
        [1] ciclo
       *[other] ciclos
    }
compare-spent-grow =
    { $figure } { $steps ->
        [1] ciclo
       *[other] ciclos
    }
compare-spent-pysat =
    { $figure } { $steps ->
        [1] conflito
       *[other] conflitos
    }
compare-spent-cdcl =
    { $figure } { $steps ->
        [1] conflito
       *[other] conflitos
    }
compare-spent-astar =
    { $figure } { $steps ->
        [1] caminho
       *[other] caminhos
    }
compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
compare-cancelled = Cancelado.
compare-parity = O teste do xadrez mostra que é impossível preencher este tabuleiro, então nenhum motor precisou buscar.
compare-disagree = Os motores discordam. Isso é uma falha do Flowlink: por favor, reporte este tabuleiro.
compare-none = Nenhum motor terminou.
compare-one = Só o { $engine } terminou, em { $time }.
compare-some = { $count } dos { $total } motores terminaram, e concordam. O mais rápido foi o { $engine }, em { $time }.
compare-all = Os { $total } motores terminaram, e concordam. O mais rápido foi o { $engine }, em { $time }.

## daily

daily-track-gentle = Leve
daily-track-classic = Clássico
daily-track-variant = Variante
daily-track-label = Diário
daily-choose = { $track }: escolher um desafio do dia
daily-today = Hoje
daily-todays = Desafios de hoje
daily-of-year = Diário · { $year }
daily-countdown =
    { $hours ->
        [0] Outro em { $minutes } min
       *[other] Outro em { $hours } h
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } com { $kind }
daily-basic = { $board }, só o básico
daily-streak-label =
    Sequência: { $count } { $count ->
        [1] dia
       *[other] dias
    }. Calendário
daily-next-today = Jogar o de hoje
daily-next-gentle = Jogar o leve
daily-next-classic = Jogar o clássico
daily-next-variant = Jogar a variante
daily-next-free = Ir ao jogo livre
daily-changed = O dia mudou, e o desafio também.
daily-play-it = Jogar
daily-play-today = Jogar o de hoje
daily-no-track = Esse diário não existe
daily-no-track-why = Não existe a série “{ $asked }”. Escolha entre { JOIN($tracks, ", ") }.
daily-not-yet = Ainda sem desafio
daily-opens = Abre em { $date }.
daily-not-a-date = “{ $asked }” não é uma data como { $example }.
daily-par = Meta estimada: { $par }
daily-par-under = Abaixo da meta estimada de { $par }
daily-par-short = Meta ≈ { $par }
daily-par-about = A meta é estimada pelo raciocínio que o tabuleiro exige, não pelos tempos dos jogadores.
daily-with-par = { $board } · meta ≈ { $par }
daily-beat-short = Bata { $theirs }
daily-beat =
    { $hints ->
        [0] Um amigo resolveu em { $theirs }. Você faz melhor?
        [1] Um amigo resolveu em { $theirs }, com { $hints } dica. Você faz melhor?
       *[other] Um amigo resolveu em { $theirs }, com { $hints } dicas. Você faz melhor?
    }
daily-beat-ahead = Você venceu seu amigo: { $yours } contra { $theirs }
daily-beat-level = Empate com seu amigo, em { $theirs }
daily-beat-behind = Seu amigo venceu: { $theirs } contra { $yours }
daily-beat-void = Seu amigo levou { $theirs }
daily-result = Seu resultado
daily-result-save = Salvar cartão
daily-result-copy = Copiar texto
daily-result-send = Enviar
daily-share-beat = Bata meu tempo: { $link }
daily-share = Enviar
daily-share-title =
    { $track ->
        [gentle] Flowlink Diário leve, { $date }
        [variant] Flowlink Diário variante, { $date }
       *[classic] Flowlink Diário, { $date }
    }
daily-share-perfect = { $size } { CAP($tier) } · ⭐ Perfeito
daily-share-solved = { $size } { CAP($tier) } · ✅ Resolvido
daily-share-run = 🔥 { $count } dias seguidos
daily-share-copied = Resultado copiado, sem spoilers.
daily-calendar = Calendário
daily-calendar-gentle = Diários leves
daily-calendar-classic = Diários clássicos
daily-calendar-variant = Diários variantes
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-current = Sequência
daily-longest = Recorde
daily-solved = Resolvidos
daily-day = { $date }, { $mark }
daily-day-late = { $date }, { $mark }, em outro dia
daily-rule = A sequência conta cada desafio resolvido no próprio dia, a menos que a solução tenha sido mostrada.
daily-about-gentle = São pequenos e levam um ou dois minutos.
daily-about-classic = O menor sai na segunda, e o maior, no domingo.
daily-about-variant = Pontes, paredes, portais, buracos e hexágonos se revezam.
daily-times = Seus tempos
daily-times-none =
    { $track ->
        [gentle] Resolva um diário leve, e o tempo fica guardado aqui.
        [variant] Resolva um diário variante, e o tempo fica guardado aqui.
       *[classic] Resolva um diário clássico, e o tempo fica guardado aqui.
    }
daily-times-best = Melhor
daily-times-typical = Típico
daily-times-hollow = Uma barra vazada é uma partida com ajuda, que não vale recorde.

## diagnosis

diagnosis-undecided = Nenhuma solução foi encontrada a tempo, mas pode haver uma.
diagnosis-one =
    { $exact ->
        [false] Há pelo menos 1 solução.
       *[true] Há exatamente 1 solução.
    }
diagnosis-several =
    { $exact ->
        [false] Há pelo menos { $count } soluções, e todas têm { $links } em comum.
       *[true] Há exatamente { $count } soluções, e todas têm { $links } em comum.
    }
diagnosis-links =
    { NUMBER($count, useGrouping: 0) } { $count ->
        [1] ligação
       *[other] ligações
    }
diagnosis-links-at-least =
    pelo menos { NUMBER($count, useGrouping: 0) } { $count ->
        [1] ligação
       *[other] ligações
    }
diagnosis-only-fill = Dá para ligar todos os pares, mas não preenchendo o tabuleiro.
diagnosis-no-cause = Não há solução. O tempo acabou antes de achar a causa.
diagnosis-all-clash =
    { $count ->
        [1] Não dá para ligar o par { $labels }.
       *[other] Não dá para ligar os pares { $labels } ao mesmo tempo.
    }
diagnosis-some-clash =
    { $count ->
        [1] Não dá para ligar o par { $labels }, nem sem os outros pares.
       *[other] Não dá para ligar os pares { $labels } ao mesmo tempo, nem sem os outros.
    }
diagnosis-maybe-fewer = O tempo acabou, e a culpa pode ser de menos pares.

## edit

edit-prompt-dot =
    { $placed ->
        [0] Toque em duas casas para { $name }.
        [1] Toque na outra ponta de { $name }.
       *[2] Toque em uma casa para mover { $name }.
    }
edit-prompt-pipe = Arraste para traçar um tubo. As pontas viram pontos.
edit-prompt-hole = Toque nas casas para tirá-las ou devolvê-las.
edit-prompt-wall = Toque na linha entre duas casas, ou nas duas.
edit-prompt-bridge = Toque na casa onde os tubos podem se cruzar.
edit-prompt-warp = Toque na borda, ou em duas casas para ligá-las.
edit-pending-wall = Agora toque na casa atrás da parede.
edit-pending-warp = Agora toque na outra ponta do portal.
edit-lacks-bridge = Tabuleiros desta forma não têm pontes.
edit-lacks-warp = Tabuleiros desta forma não têm portais.
edit-blocked-dot-by-hole = Um ponto não pode ficar em um buraco.
edit-blocked-dot-by-bridge = Um ponto não pode ficar em uma ponte.
edit-blocked-hole-by-dot = Um buraco não pode ficar em um ponto. Tire o ponto antes.
edit-blocked-hole-by-bridge = Um buraco não pode ficar em uma ponte. Tire a ponte antes.
edit-blocked-hole-by-warp = Um buraco não pode ficar em um portal. Tire o portal antes.
edit-blocked-bridge-by-dot = Uma ponte não pode ficar em um ponto. Tire o ponto antes.
edit-blocked-bridge-by-warp = Uma ponte não pode ficar em um portal. Tire o portal antes.
edit-is-hole = Essa casa é um buraco.
edit-wall-apart = Uma parede fica entre duas casas vizinhas.
edit-warp-touching = Essas casas já são vizinhas.
edit-warp-askew = O portal deve se alinhar a uma pista da ponte.
edit-no-dots = Ainda não há pontos. Toque em duas casas para cada cor.
edit-lone-dot = { $name } na { $place } está sem par.
edit-lone-dots = { AND($names) } estão sem par.
edit-lone-more = mais { $count }
edit-aside = Não há espaço para { AND($things) }. Volte ao que era, e tudo reaparece.
edit-aside-dots =
    { $count } { $count ->
        [1] ponto
       *[other] pontos
    }
edit-aside-holes =
    { $count } { $count ->
        [1] buraco
       *[other] buracos
    }
edit-aside-walls =
    { $count } { $count ->
        [1] parede
       *[other] paredes
    }
edit-aside-bridges =
    { $count } { $count ->
        [1] ponte
       *[other] pontes
    }
edit-aside-warps =
    { $count } { $count ->
        [1] portal
       *[other] portais
    }
edit-aside-pipes = parte dos tubos
edit-colour = Cor
edit-swatch =
    { $placed ->
        [0] { $name }, nenhum ponto colocado
        [1] { $name }, um ponto colocado
       *[2] { $name }, dois pontos colocados
    }
edit-tool = Ferramenta
edit-tool-dot = Pontos
edit-tool-pipe = Tubos
edit-tool-hole = Buracos
edit-tool-wall = Paredes
edit-tool-bridge = Pontes
edit-tool-warp = Portais
edit-fill = Encher tudo
edit-shape = { $size }: tamanho e forma
edit-undo = Desfazer
edit-redo = Refazer
edit-checking = Verificando…
edit-check-failed = Não foi possível verificar
edit-more = Mais
edit-menu = Tabuleiro
edit-menu-open = Abrir
edit-menu-open-hint = Cole uma grade ou link, ou escolha um arquivo
edit-menu-recent = Recentes
edit-menu-recent-hint = Continue de onde parou
edit-menu-examples = Exemplos
edit-menu-examples-hint = Um tabuleiro de cada tipo
edit-menu-share = Compartilhar
edit-menu-share-hint = Link, incorporação, arquivos e impressão
edit-menu-play = Jogar este tabuleiro
edit-menu-play-hint = Trace você os tubos
edit-menu-explain = Explicar
edit-menu-explain-hint = Veja a lógica, passo a passo
edit-menu-compare = Comparar
edit-menu-compare-hint = Rode todos os motores neste tabuleiro
edit-menu-make = Criar desafios
edit-menu-make-hint = Crie um, deixe-o único, imprima um livro
edit-menu-settings = Ajustes
edit-menu-settings-hint = Motor, limites, sombreado e verificação
edit-menu-clear = Limpar
edit-menu-clear-hint = Tira os tubos ou, se não houver, tudo
edit-cleared = O tabuleiro foi limpo. Desfazer o traz de volta.
edit-cleared-pipes = Os tubos foram apagados; os pontos ficam.

## embed

embed-open = Abrir no Flowlink
embed-no-puzzle = Nenhum desafio foi indicado.
embed-reading = Lendo o desafio…
embed-solving = Resolvendo…
embed-show = Mostrar
embed-puzzle = Desafio
embed-solution = Solução
embed-one-solution = Uma solução
embed-another = Outra

## engine

engine-absent = O motor { $engine } não faz parte desta versão do Flowlink.
engine-failed =
    { $started ->
        [false] O motor { $engine } não conseguiu iniciar.
       *[true] O motor { $engine } falhou.
    }
engine-failed-because =
    { $started ->
        [false] O motor { $engine } não conseguiu iniciar: { $cause }.
       *[true] O motor { $engine } falhou: { $cause }.
    }

## fault

fault-path-count =
    Há { $paths } { $paths ->
        [1] caminho
       *[other] caminhos
    } para { $pairs } { $pairs ->
        [1] par
       *[other] pares
    }.
fault-not-joined = O caminho de { $label } não liga seus dois pontos.
fault-off-board = O caminho de { $label } sai do tabuleiro na { $place }.
fault-jump = O caminho de { $label } pula da { $one } para a { $other }.
fault-wall = O caminho de { $label } atravessa uma parede na { $place }.
fault-turn = O caminho de { $label } vira na ponte da { $place }.
fault-used-twice = A casa na { $place } é usada duas vezes.
fault-gap = O tabuleiro não está preenchido: o primeiro vazio fica na { $place }.

## files

files-drop = Solte um tabuleiro ou um print
files-open-title = Abrir tabuleiro
files-open = Abrir
files-pick = Escolha um arquivo ou print
files-or-drop = ou solte aqui
files-box = Tabuleiro em texto ou link
files-paste = Cole um link, JSON ou grade:
files-help = O Flowlink lê grades de letras e números, CSV, JSON, puzz.link, Penpa+, pzprv3, Janko, ADC e os pacotes de níveis do jogo. Nada sai deste aparelho.
files-reading = Lendo
files-rule = Preenchimento
files-own-rule = Conforme o formato
files-fill = Preencher tudo
files-no-fill = Podem sobrar casas vazias
files-summary =
    { $size }, { $count } { $count ->
        [1] par
       *[other] pares
    }
files-is-this = Este é o seu tabuleiro?
files-other-readings = Ou é um destes?
files-nth-reading = Opção { $number }
files-pick-reading = Se o seu tabuleiro estiver aqui, escolha-o.
files-are-these = Estes são os seus tabuleiros?
files-guessed = Foi preciso adivinhá-los a partir do texto. Escolha um para ver de perto.
files-leave-out = Deixar de fora
files-pasted = Tabuleiros colados
files-choose =
    { $count } { $count ->
        [1] tabuleiro
       *[other] tabuleiros
    }. Escolha um.
files-not-a-board = Não é tabuleiro
files-earlier = Tabuleiros anteriores
files-later = Próximos tabuleiros
files-first = Primeiro tabuleiro exibido
files-range = <first/> a { NUMBER($last, useGrouping: 0) } de { $total }
files-range-of-many = <first/> a { NUMBER($last, useGrouping: 0) } de muitos
files-gone = Este navegador não tem mais “{ $name }”. Abra de novo.
files-share-title = Compartilhar tabuleiro
files-way = Como compartilhar
files-tab-link = Link
files-tab-download = Arquivo
files-tab-print = Papel
files-link = Link
files-mode = Abre o tabuleiro
files-mode-play = Para jogar
files-mode-solve = Com a solução
files-mode-edit = No editor
files-link-whole = Está tudo no próprio link. Nada é enviado.
files-link-long = Este link tem { $count } caracteres, e alguns apps cortam links tão longos.
files-link-local = Esta cópia está no seu aparelho, então os outros abrem o link colando-o no Flowlink deles.
files-copy-link = Copiar link
files-link-copied = Link copiado.
files-copy-embed = Copiar código HTML
files-embed-copied = Código de incorporação copiado.
files-send = Enviar
files-format = Formato
files-json = JSON
files-text = Grade de texto
files-puzzlink = Endereço puzz.link
files-puzzlink-visit = Abrir no puzz.link
files-penpa = Link do Penpa+
files-penpa-visit = Abrir no Penpa+
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = Desenho SVG
files-png = Imagem PNG
files-with-solution = Com a solução
files-writing = Gerando
files-image = O tabuleiro como será salvo
files-content = O texto do arquivo
files-copy = Copiar
files-download = Baixar
files-no-png = Este navegador não consegue gerar o PNG. O desenho SVG tem a mesma imagem.
files-print = Imprimir
files-print-solution = Imprimir também a solução
files-own-page = Em página separada
files-print-fill = Ligue cada par. Preencha todas as casas.
files-print-no-fill = Ligue cada par. Podem sobrar casas vazias.
files-solution = Solução

## format

format-on-line = Linha { NUMBER($line, useGrouping: 0) }: { $problem }
format-how = Digite uma fileira por linha, como "R..R", com "." para as casas vazias.
format-several = O texto contém mais do que este tabuleiro. Informe um de cada vez.
format-empty = A entrada está vazia: não há tabuleiro nela.
format-none-found = Nenhum tabuleiro foi encontrado. Linha { NUMBER($line, useGrouping: 0) }: { $problem }
format-unknown = { $text } não é um tabuleiro em nenhum formato conhecido. { $how }
format-unknown-link = { $text } não é um link do puzz.link, pzv.jp, Kanpen, Penpa+ ou Flowlink. Links nunca são baixados.
format-too-long = A entrada passa de { $megabytes } MB, o máximo lido de uma vez.
format-binary = Isto não é texto nem um tipo de imagem que possa ser lido.
format-zip = Isto é uma planilha, um documento ou um arquivo zip. Salve o tabuleiro como CSV ou texto simples.
format-office = Isto é um arquivo do Office. Salve o tabuleiro como CSV ou texto simples.
format-rtf = Isto é texto formatado (RTF). Salve o tabuleiro como texto simples.
format-pdf = Isto é um PDF. Tire um print do tabuleiro.
format-gzip = Este arquivo está compactado com gzip. Descompacte-o antes.
format-web-page = Isto é uma página da web ou um desenho, sem dados de desafio. Tente um print.
format-more = mais { NUMBER($count, useGrouping: 0) }
format-once = { $label } aparece só uma vez: { $place }.
format-once-on-line = { $label } aparece só uma vez: { $place } (linha { NUMBER($line, useGrouping: 0) } do texto).
format-often = { $label } aparece { NUMBER($count, useGrouping: 0) } vezes: linhas { $rows } (colunas { $columns }).
format-often-on-lines = { $label } aparece { NUMBER($count, useGrouping: 0) } vezes: linhas { $rows } (colunas { $columns }; linhas { $lines } do texto).
format-unpaired = Ao todo, { NUMBER($count, useGrouping: 0) } rótulos não formam pares.
format-two-dots = Cada rótulo precisa de exatamente dois pontos.
format-json-unused = A chave { $text } é desconhecida e pode mudar o tabuleiro. Defina a forma com "holes", "walls", "bridges", "warps" ou "hex", e ponha outros dados em "meta".
format-json-open-array = O array JSON nunca é fechado, então a entrada pode estar incompleta.
format-json-open = Linha { NUMBER($line, useGrouping: 0) }: o JSON que começa aqui nunca é fechado.
format-json-deep = O JSON tem mais de { $most } níveis de aninhamento, o que nenhum tabuleiro tem.
format-json-large = Um valor JSON é muito maior que o maior tabuleiro, 100x100.
format-json-number = Um número tem milhares de dígitos.
format-json-invalid = Linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }: isto não é JSON válido: { $reason } em { $text }.
format-json-quotes = JSON só aceita aspas duplas retas (").
format-json-comma = JSON não aceita vírgula depois do último item.
format-damaged-link = Este link está corrompido ou incompleto. Copie o link inteiro de novo.
format-newer-link = Este link foi criado por uma versão mais nova do Flowlink. Atualize para abri-lo.
format-penpa-damaged = Este link do Penpa+ está corrompido ou incompleto. Copie o link inteiro de novo.
format-penpa-grid = Este link do Penpa+ tem uma grade { $text }. Só grades quadriculadas podem ser lidas.
format-penpa-shaded = As casas escuras foram lidas como buracos.
format-penpa-marks = Este desenho do Penpa+ tem marcas que foram ignoradas, então as regras podem ser diferentes das usuais.
format-penpa-rules = Este desafio traz regras próprias. Foi lido com as usuais, e podem sobrar casas vazias.
format-penpa-filled = Este desafio traz regras próprias. Foi lido com as usuais, e todas as casas devem ser preenchidas.
format-kanpen = Este link do Kanpen deveria ter { $height } linhas de { $width } casas. Pode estar incompleto.
format-link-no-size = Este link termina antes do tamanho do tabuleiro. Pode estar incompleto.
format-variant = Este desafio está marcado como tendo regras variantes. Foi lido com as usuais.
format-other-kind = Este é um desafio de { $text }, não de Numberlink ou Arukone.
format-not-a-size = { $text } está onde deveria estar o tamanho do tabuleiro.
format-unknown-dot = O ponto na { $place } é um "?", então não se sabe qual é seu par.
format-pzprv3-no-grid = Este arquivo pzprv3 termina antes da grade.
format-pzprv3-rows = Este arquivo pzprv3 deveria ter { $height } linhas, mas tem { $count }.
format-pzprv3-row =
    A linha { NUMBER($line, useGrouping: 0) } tem { NUMBER($count, useGrouping: 0) } { $count ->
        [1] casa
       *[other] casas
    }, mas a grade tem largura { $width }.
format-pzprv3-left-out = Linhas salvas que se bifurcam, ou que não saem de um ponto, foram ignoradas.
format-adc-size = { $text } deveria ter a forma "SIZE 10X10".
format-adc-layers = Este tabuleiro tem { $layers } camadas, e tabuleiros em camadas não são aceitos.
format-adc-line = Linha { NUMBER($line, useGrouping: 0) }: { $text } deveria ter a forma "LINE#1 (0,0)-(4,2)".
format-adc-outside = Linha { NUMBER($line, useGrouping: 0) }: a posição ({ $x },{ $y }) está fora do tabuleiro { $width }x{ $height }.
format-adc-twice = Linha { NUMBER($line, useGrouping: 0) }: LINE#{ $label } aparece duas vezes.
format-adc-count =
    Linha { NUMBER($line, useGrouping: 0) }: LINE_NUM é { NUMBER($promised, useGrouping: 0) }, mas há { NUMBER($count, useGrouping: 0) } { $count ->
        [1] linha
       *[other] linhas
    } LINE#.
format-janko-kind = Linha { NUMBER($line, useGrouping: 0) }: este é outro tipo de desafio, não Arukone.
format-janko-no-problem = Este desafio do Janko não tem a seção "problem".
format-pack-square = { $part } tem { $text } onde deveria haver uma casa de 0 a { NUMBER($last, useGrouping: 0) }.
format-pack-pipe = O tubo { NUMBER($number, useGrouping: 0) }
format-pack-holes = A lista de buracos
format-pack-bridges = A lista de pontes
format-pack-walls = A lista de paredes
format-pack-count = O nível deveria ter { $promised } tubos, mas lista { NUMBER($count, useGrouping: 0) }.
format-pack-wall = Uma parede deve ser duas casas com "|" entre elas.
format-pack-wrong = A solução desta linha está errada, então ela pode estar corrompida. { $problem }
format-drawing-size = Este desenho foi lido como { $width }x{ $height }.
format-drawing-warps = Este desenho não mostra aonde cada portal leva. Use o JSON ou o link do tabuleiro.
format-drawing-stray = Linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }: { $text } está fora de lugar neste desenho.
format-drawing-gap = Linha { NUMBER($line, useGrouping: 0) }: este desenho não tem casa na coluna { NUMBER($column, useGrouping: 0) }.
format-drawing-unread = { $text } parece um tabuleiro desenhado, mas não pôde ser lido como tal.
format-answer-stray = O traço na { $place } não faz parte de um caminho.
format-answer-illegible = Em um desenho, não dá para seguir os tubos por portais ou pontes de hexágonos. Use JSON.
format-answer-size = A resposta tem largura { NUMBER($width, useGrouping: 0) } e altura { NUMBER($height, useGrouping: 0) }, mas o desafio é de { $size }.
format-answer-shared = O ponto na { $place } tem a cor de outro par.
format-answer-guess = O desafio desta resposta é só uma suposição, então ela não é avaliada. Forneça também o desafio.
format-answer-none = Este tabuleiro veio sem resposta.
format-cannot-hold = { $format } não comporta { $parts }. JSON e links de compartilhamento comportam qualquer tabuleiro.
format-without = { $format } guarda este tabuleiro sem { $parts }.
format-unchecked-ambiguous = O link não confere a resposta, pois o tabuleiro tem mais de uma solução.
format-unchecked-impossible = O link não confere a resposta, pois o tabuleiro não tem solução.
format-unchecked-timeout = O link não confere a resposta, pois nenhuma solução foi encontrada a tempo.
format-checked-unproven = A conferência aceita uma solução, mas não deu tempo de provar que ela é a única.
format-name-json = JSON
format-name-text = Uma grade de texto
format-name-puzzlink = Um endereço puzz.link
format-name-penpa = Um link do Penpa+
format-name-pzprv3 = Um arquivo pzprv3
format-name-adc = Um arquivo ADC
format-name-svg = SVG
format-name-dimacs = Uma fórmula DIMACS
format-name-share = Um código de compartilhamento
format-part-holes = buracos
format-part-walls = paredes
format-part-bridges = pontes
format-part-warps = portais
format-part-polygons = polígonos
format-part-hex = hexágonos
format-part-fill = a regra de preencher todas as casas
format-part-labels = os rótulos
format-part-colours = as cores
format-part-paths = a solução
format-svg-unnamed = Desafio
format-svg-fill = { $name }, { $size }: preencha todas as casas
format-svg-no-fill = { $name }, { $size }: podem sobrar casas vazias
format-path-outside = { $key }: a célula { $cell } está fora do tabuleiro.
format-path-jumps = { $key } pula de { $one } para { $other }.
format-path-loose = { $key } não começa nem termina em um ponto.
format-not-a-solution = Só uma solução pode ser excluída. { $problem }
format-large-formula = A fórmula deste tabuleiro teria mais de { $most } cláusulas.

## gallery

gallery-examples = Exemplos
gallery-first = Para começar
gallery-big = Grande
gallery-mixed = Misto
gallery-recents = Recentes
gallery-recent-made = Criado: { $size }
gallery-recent-started = Iniciado: { $size }
gallery-recent-opened = Aberto: { $size }
gallery-none = Os tabuleiros que você criar ou abrir ficam guardados aqui, com seus tubos.

## generate

generate-bad-size = Os tabuleiros são gerados de { $least }x{ $least } a { $most }x{ $most }, não { $width }x{ $height }.
generate-large-shape = A forma tem { NUMBER($cells, useGrouping: 0) } células; os tabuleiros são criados com até { $most }.
generate-no-room = Não existe { $order }: um tubo ocupa pelo menos { $cells } células, então só há espaço para { $pairs }.
generate-no-image = Não existe { $order }: nenhuma célula da forma cai sobre outra.
generate-no-bridge = Não existe { $order }: isso exige um tabuleiro com pontes.
generate-odd-pipes = Não existe { $order }: para preenchê-lo, o número de tubos deve ser ímpar.
generate-even-pipes = Não existe { $order }: para preenchê-lo, o número de tubos deve ser par.
generate-missed = Não apareceu nenhum { $order }; talvez não exista.
generate-missed-tier = Não apareceu nenhum { $order }; talvez não exista. O mais próximo é { $tier }, com nota { $score }.
generate-late = O tempo acabou antes de aparecer um { $order }.
generate-board =
    { $kind ->
        [shape] tabuleiro desta forma
        [cube] cubo { $size }
        [stack] tabuleiro em pilha { $size }
        [rings] tabuleiro em anéis { $size }
        [mosaic] mosaico { $size }
       *[other] tabuleiro { $size }
    }
generate-board-of-tier = { $board } de nível { $tier }
generate-board-with = { $board } com { $features }
generate-board-needing = { $board } que exija “{ $technique }”
generate-with-holes = buracos
generate-with-walls = paredes
generate-with-bridges = pontes
generate-with-warps = portais
generate-with-hexes = hexágonos
generate-pairs =
    { NUMBER($count, useGrouping: 0) } { $count ->
        [1] par
       *[other] pares
    }
generate-symmetry-half = simetria de meia-volta
generate-symmetry-mirror = simetria de espelho
generate-large-draft = O rascunho tem { NUMBER($cells, useGrouping: 0) } células; só se adicionam pares em até { $most }.
generate-nowhere-to-land = Com { $symmetry }, o ponto na { $place } não tem onde cair.
generate-unjoinable = Não dá para ligar todos os pares do rascunho, e mais pares não resolvem isso.
generate-unjoinable-symmetric = Não dá para ligar todos os pares do rascunho contornando os pontos que a simetria exige, e mais pares não resolvem isso.
generate-none-added = Não apareceram novos pares que deixem o rascunho com solução única; talvez não existam. Tente mover um ponto.
generate-none-added-in-time = O tempo acabou antes de aparecerem novos pares que deixem o rascunho com solução única.
generate-shape-and-variant = Uma forma dada não pode ser também da variante { $variant }.
generate-shape-and-size = A forma dada é { $width }x{ $height }, então omita o tamanho.
generate-has-more-pairs = O rascunho já tem { $count } pares, mais que { $wanted }.
generate-has-less-room =
    O rascunho tem espaço para { $count } { $count ->
        [1] par
       *[other] pares
    }, menos que { $wanted }.
generate-unknown = Valor desconhecido para { $name }: { $given }; escolha entre { JOIN($choices, ", ") }.
generate-not-whole = { $name } deve ser um inteiro a partir de 1, não { $given }.

## guide

guide-title = Guia
guide-about = As regras, os controles e o solucionador. Para jogar melhor, faça <a>as lições</a>.
guide-contents = Conteúdo
guide-rules-title = As regras
guide-rules =
    <p>Ligue cada ponto ao seu par com um tubo. Os tubos vão de casa em casa, nunca na diagonal, e dois nunca dividem a mesma casa.</p>
    <go>Experimente no primeiro tabuleiro</go>
    <h3>Com e sem preenchimento</h3>
    <p>O Flow Free acrescenta a <strong>regra do preenchimento</strong>: toda casa deve terminar com um tubo. O Numberlink clássico não exige isso. Os mesmos pontos podem ter uma solução com uma regra e muitas com a outra, então diga ao solucionador qual vale. Nas duas, um tubo pode encostar em si mesmo, mas em um tabuleiro bem-feito isso não acontece.</p>
    <fill/>
    <h3>Outros tipos de tabuleiro</h3>
    <kinds/>
guide-playing-title = Como jogar
guide-playing =
    <ul>
    <li><strong>Arraste</strong> a partir de um ponto ou de qualquer parte de um tubo. Arraste de volta para recuar. Dá para partir dos dois pontos: as metades se ligam ao se encontrar.</li>
    <li><strong>Arraste de uma casa vazia</strong> para traçar um pedaço de tubo cuja cor você ainda não sabe. Ele se liga ao tubo que chegar à sua ponta.</li>
    <li><strong>Toque em um ponto</strong> para apagar o tubo. Se ele estava completo, isso não custa jogada, nem traçá-lo de novo como era.</li>
    <li><strong>Cruzar um tubo o corta.</strong> Ele volta se você recuar antes de tirar o dedo.</li>
    <li><strong>Em um portal</strong>, arraste para fora da borda, ou solte e continue da casa onde ele sai.</li>
    <li><strong>Faça pinça</strong> para ampliar um tabuleiro grande, e use dois dedos para movê-lo.</li>
    <li><strong>Uma jogada</strong> é tudo o que você traça em uma cor antes de passar a outra. Uma jogada por par, sem ajuda naquele tabuleiro, é uma partida <strong>perfeita</strong> e vale uma estrela.</li>
    </ul>
    <h3>Notas e testes</h3>
    <p><strong>Notas</strong>, abaixo do tabuleiro, traz três jeitos de pensar com o dedo. Nenhum conta como ajuda.</p>
    <notes/>
    <h3>Teclas</h3>
    <table>
    <thead><tr><th>Tecla</th><th>No tabuleiro</th></tr></thead>
    <tbody>
    <tr><th>Setas</th><td>Mover o cursor, ou traçar com um tubo na mão</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>Pegar ou soltar um tubo</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>Largá-lo sem mudar nada</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>Voltar uma casa, ou apagar o tubo sob o cursor</td></tr>
    <tr><th><kbd>N</kbd></th><td>Pular para a próxima ponta solta</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>As seis direções nos hexágonos</td></tr>
    <tr><th><kbd>X</kbd> e uma seta</th><td>Marcar um lado por onde não passa tubo</td></tr>
    <tr><th><kbd>J</kbd></th><td>Atravessar um portal</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>Desfazer, refazer e dica</td></tr>
    </tbody>
    </table>
    <p>Todo tabuleiro do Jogo livre, do Diário e da Jornada tem solução única comprovada, que se acha só com lógica. Suas partidas são salvas neste navegador a cada jogada. O menu do jogo as exporta em um arquivo e pode pôr letras ao longo dos tubos.</p>
    <go>Jogar um tabuleiro</go>
guide-hints-title = Dicas
guide-hints =
    <p>A dica analisa os tubos que você traçou. Se algum estiver errado, ela avisa primeiro. Senão, acha a próxima jogada e a mostra em três etapas, para você parar assim que enxergar:</p>
    <ol>
    <li><strong>Onde</strong> olhar.</li>
    <li><strong>Por que</strong> só uma coisa pode acontecer ali.</li>
    <li><strong>A jogada</strong> em si.</li>
    </ol>
    <p>Cada jogada tem uma técnica com nome e um link para a lição.</p>
    <p><strong>Checar</strong> marca os tubos errados e não revela mais nada. Na página Resolver, <strong>Explicar</strong> segue dos seus tubos até o fim, uma jogada por vez. Se as regras se esgotarem em um tabuleiro de outra origem, ele avisa, e não disfarça a resposta de raciocínio.</p>
    <go>Aprender as técnicas</go>
guide-entering-title = Como inserir um nível
guide-entering =
    <p>Travou em um nível de outro lugar? Há três jeitos de trazê-lo para a página Resolver.</p>
    <h3>Com um print</h3>
    <p>Escolha <strong>Usar um print</strong>, ou cole ou solte a captura de tela. Ela precisa mostrar o tabuleiro inteiro, sem menu por cima; os tubos que você traçou vêm junto. Você vê quais tubos manter e recebe uma dica para copiar no seu jogo. Se o tabuleiro estiver diferente da imagem, escolha <strong>Leu mal?</strong> e toque na casa. A imagem nunca sai do seu aparelho.</p>
    <h3>Tocando</h3>
    <ol>
    <li>Defina as linhas e colunas.</li>
    <li>Toque nas duas casas de uma cor. A próxima cor já fica pronta. Toque em um ponto para removê-lo.</li>
    <li>Adicione buracos, paredes, pontes ou portais, se o nível tiver.</li>
    <li>Escolha <strong>Resolver</strong>, ou <strong>Quero uma dica</strong> se preferir não ver a resposta.</li>
    </ol>
    <h3>Colando</h3>
    <p>Cole um endereço do puzz.link, um arquivo de desafio ou linhas de letras com um ponto final em cada casa vazia:</p>
    <rows/>
    <go>Abrir este tabuleiro no solucionador</go>
guide-result-title = Como ler o resultado
guide-result =
    <table>
    <thead><tr><th>Resultado</th><th>O que significa</th></tr></thead>
    <tbody>
    <tr><th>Resolvido</th><td>E provado que a solução é única. Quase todo nível publicado termina assim.</td></tr>
    <tr><th>Resolvido, mas há outra</th><td>Você vê duas soluções e onde elas diferem. Veja se falta um par ou uma parede, ou se a regra do preenchimento está errada. Se o tabuleiro bate com seu nível, ele é um dos poucos com várias, e qualquer uma serve.</td></tr>
    <tr><th>Resolvido, prova incompleta</th><td>A resposta está certa, mas a busca parou antes de descartar uma segunda.</td></tr>
    <tr><th>Sem solução</th><td>Provado. Em geral, um ponto está uma casa fora do lugar, ou falta um par. O solucionador marca as correções que encontra: compare com seu nível.</td></tr>
    <tr><th>Ainda sem resposta</th><td>A busca atingiu o limite, então nada se sabe. Aumente o limite e tente de novo.</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = Como o solucionador funciona
guide-solver =
    <ol>
    <li><strong>Ele conta.</strong> O teste do xadrez, abaixo, refuta muitos tabuleiros mal copiados sem tentar um único tubo.</li>
    <li><strong>Ele procura uma resposta limpa.</strong> Nos níveis publicados, nenhum tubo encosta em si mesmo, e uma varredura do tabuleiro acha uma resposta assim bem depressa.</li>
    <li><strong>Ele prova.</strong> Uma busca completa cobre todas as outras possibilidades, até achar uma segunda solução ou saber que não existe.</li>
    <li><strong>Ele confere.</strong> Um código à parte, que só conhece as regras, testa cada resposta antes que você a veja.</li>
    </ol>
    <p>Tudo isso roda no seu aparelho e funciona off-line após uma visita.</p>
    <boards/>
    <h3>Por que preencher é difícil</h3>
    <p>Um par só é fácil: basta o caminho mais curto. Mas os pares disputam as casas e, com preenchimento, o tubo certo pode ser um longo desvio, cujo motivo está do outro lado do tabuleiro. Com ou sem preenchimento, o problema é NP-completo: nenhum método conhecido é rápido em todos os tabuleiros. <strong>Comparar motores</strong>, na página Resolver, põe três outras abordagens para correr contra a de cima.</p>
    <detours/>
    <h3>SAT: transformar em lógica</h3>
    <p>Cada ligação entre duas casas é uma pergunta de sim ou não, assim como cada cor de cada casa. As regras viram <strong>cláusulas</strong>: um ponto tem uma ligação, as outras casas têm duas, e casas ligadas têm a mesma cor. O solucionador chuta e segue o que é forçado. Em um conflito, ele <strong>aprende</strong> uma nova cláusula e nunca repete o erro.</p>
    <sat/>
    <h3>A*: um par por vez</h3>
    <p>O A* testa as rotas de um par, as mais curtas primeiro, guiado pela distância que falta. A cada casa, ele <strong>olha adiante</strong>: todos os pares ainda podem se ligar, e todas as casas ainda podem ser preenchidas? Quando as rotas de um par acabam, o par anterior tenta a próxima.</p>
    <astar/>
    <h3>Crescimento: menos opções primeiro</h3>
    <p>Todos os tubos crescem juntos, uma casa por vez, e avança o que tem menos opções. Assim, a maioria das jogadas é <strong>forçada</strong>. Um chute é desfeito assim que deixa um <strong>beco sem saída</strong> ou uma <strong>região isolada</strong>.</p>
    <grow/>
guide-chessboard-title = O teste do xadrez
guide-chessboard =
    <p>Pinte o tabuleiro como o de xadrez. Um tubo alterna casas claras e escuras; então, se os dois pontos estão em casas claras, ele cobre uma clara a mais. Se estão em escuras, cobre uma escura a mais; nos outros casos, o mesmo número de cada.</p>
    <p>Para preencher o tabuleiro, a conta precisa fechar: <strong>pares nas claras menos pares nas escuras é igual a casas claras menos casas escuras.</strong> Um tabuleiro 5×5 tem 13 casas claras e 12 escuras, então a diferença deve ser 1. Mover qualquer ponto uma casa quebra a conta.</p>
    <count/>
    <p>Passar no teste não garante que haja solução. Ele não vale sem preenchimento, em hexágonos ou quando um portal liga duas casas do mesmo tom.</p>
guide-clear = Limpar
guide-show-me = Mostrar
guide-won = Resolvido!
guide-gaps = Todos os pares estão ligados, mas as casas marcadas estão vazias.
guide-joined = Pares ligados: { $joined } de { $pairs }.
guide-fill = Preenchimento
guide-name-fill = Preencher
guide-caption-fill = O caminho curto deixa casas vazias. Só um caminho longo preenche todas.
guide-name-free = Livre
guide-caption-free = Agora vale qualquer jeito de ligar os pares.
guide-kinds = Tipo de tabuleiro
guide-name-holes = Buracos
guide-caption-holes = Um buraco não faz parte do tabuleiro. Nada entra nele, e ele não precisa ser preenchido.
guide-name-walls = Paredes
guide-caption-walls = Nenhum tubo atravessa uma parede.
guide-name-bridges = Pontes
guide-caption-bridges = Na ponte, os tubos se cruzam e seguem reto. As duas pistas devem ser preenchidas.
guide-name-warps = Portais
guide-caption-warps = Arraste para fora da borda em um portal, e o tubo volta do outro lado.
guide-name-hexes = Hexas
guide-caption-hexes = Um hexágono tem até seis vizinhos. O resto é igual.
guide-two = Duas soluções
guide-two-first = Primeira solução
guide-two-second = Segunda solução
guide-two-caption = Este tabuleiro tem duas soluções. Elas diferem nas casas marcadas.
guide-boards = Tabuleiro a resolver
guide-board = Nº { $number }
guide-expect = Qual é o seu palpite?
guide-solve = Resolver
guide-solving = Resolvendo…
guide-count = Teste do xadrez
guide-mistyped = Com erro
guide-count-wrong = Pares só em casas claras: { $light }. Só em escuras: { $dark }. A diferença é { $difference }, não { $surplus }, então é impossível preencher este tabuleiro.
guide-corrected = Corrigido
guide-count-right = Pares só em casas claras: { $light }. Só em escuras: { $dark }. A diferença é { $difference }, como deve ser.
guide-moments = Passo
guide-run = Rodar este motor
guide-ran = Resolvido agora no seu aparelho, com prova de solução única. Trabalho feito: { $spent }.
guide-moment-piece = Pedaço
guide-told-piece = Tem certeza da curva, mas não da cor? Trace-a em casas vazias. Ela se liga ao tubo que chegar ali.
guide-moment-cross = Sem tubo
guide-told-cross = Escolha “Sem tubo” e toque entre duas casas para descartar essa ligação.
guide-moment-trial = Teste
guide-told-trial = Inicie um teste para experimentar um palpite. Os tubos ficam pontilhados. Mantenha-os ou desfaça tudo, inclusive as jogadas.
guide-moment-direct = Mais curto
guide-told-direct = Há { $routes } jeitos de ligar estes dois pares. O mais curto deixa vazias as casas marcadas.
guide-moment-detour = Cheio
guide-told-detour = Só um deles preenche o tabuleiro, e dá uma volta longa.
guide-moment-clauses = Cláusulas
guide-told-clauses = Um canto vazio precisa de duas ligações e só tem duas, então ambas valem. Até aqui, nenhum chute.
guide-moment-conflict = Conflito
guide-told-conflict = Chute que A desce. Agora C fica sem ligação: todos os vizinhos têm outra cor.
guide-moment-learn = Lição
guide-told-learn = O solucionador rastreia o conflito até essa ligação e aprende que ela não vale. Então A tem de ir para a esquerda.
guide-moment-loop = Laço
guide-told-loop = Um laço solto obedece a todas as cláusulas. Então o solucionador cria mais uma: alguma ligação deve sair destas casas.
guide-moment-shortest = Mais curta
guide-told-shortest = Esta rota mais curta de A separa os pontos de C, então é descartada ao olhar adiante.
guide-moment-longer = Maior
guide-told-longer = Esta não separa nenhum par, mas nada pode preencher a casa marcada.
guide-moment-kept = Aceita
guide-told-kept = Esta passa nos dois testes. Ela fica, e é a vez do próximo par.
guide-moment-forced = Forçado
guide-told-forced = B só tem uma jogada, e depois mais uma. Isso deixa só uma para C, o que deixa só uma para A.
guide-moment-dead-end = Beco
guide-told-dead-end = Se A descer agora, o canto fica com entrada, mas sem saída. Então A segue reto.
guide-moment-stranded = Isolada
guide-told-stranded = Esta rota não deixaria becos na região marcada, mas nenhum par incompleto chegaria a ela.

## help

help-new-screenshot = Novo print
help-misread = Leu mal?
help-edit = Editar
help-menu = Este nível
help-edit-board = Editar o tabuleiro
help-edit-board-hint = Pontos, paredes e tamanho
help-draw = Traçar meus tubos
help-draw-hint = Ou corrigi-los, sem print
help-play = Jogar aqui
help-checking = Seu nível
help-less-more = Ajustar
help-next = Já fiz
help-no-pipes = Ainda sem tubos
help-no-pipes-text = Para conferir seus tubos, trace-os aqui ou traga um print.
help-keep-all = Deixe seus tubos como estão.
help-legend = Apague o pontilhado. Toque para ver por quê.
help-copied-partly = Você copiou uma parte.
help-find-them = Procure um par bloqueado ou uma casa que nenhum tubo alcança.
help-show-one = Mostrar um
help-then-hint = Ver dica
help-amount-mistakes = Tubos errados: mostrar quanto?
help-amount-mistakes-count = Só quantos são
help-amount-mistakes-one = Um por vez
help-amount-mistakes-all = Todos
help-your-pipes = Seus tubos
help-your-pipes-text = Arraste de um ponto, como no seu jogo. Toque em um ponto para apagar o tubo.
help-check = Checar
help-draw-this = Trace isto
help-no-reason = Não há um motivo simples para o trecho todo, mas a solução passa por aqui.
help-amount-hint = Dica de que tamanho?
help-amount-hint-look = Só onde olhar
help-amount-hint-stretch = O próximo trecho de um tubo
help-amount-hint-pipe = Um tubo inteiro
help-colour = Uma cor que eu escolher
help-solution = A solução inteira
help-solution-text = Toque em um tubo para ver só ele.
help-one-by-one = Um tubo por vez
help-next-pipe = Outro tubo
help-another = Travou em outro nível? Traga um novo print.
help-idea = Ideia { $number } de { $count }
help-why-wrong = Por que está errado
help-settled = Isso dá o trecho contornado, que serve de base para o próximo passo. Ainda não há nada a traçar.
help-close-reason = Fechar o motivo
help-next-mistake = Próximo erro
help-whole-board = Voltar ao tabuleiro inteiro
help-the-move = Ver a jogada
help-doubt-none = Sem solução: é este o seu nível?
help-doubt-several = Várias soluções: é o seu nível?
help-correct-board = Corrigir tabuleiro
help-anyway = Quero a dica

## hint

hint-name = Dica
hint-close = Fechar dica
hint-loading = Preparando. Só demora na primeira vez.
hint-thinking = Pensando…
hint-try-again = Repetir
hint-where = Onde olhar
hint-wrong-turn = Desvio errado
hint-stage = Etapa { $number } de { $count }
hint-step = { $title } ({ $number }/{ $count })
hint-rule-of-thumb = Regra prática
hint-why = Por quê?
hint-go-on = Seguir
hint-skip = Pular
hint-show-me = Mostrar
hint-draw-it = Traçar
hint-take-it-back = Desfazer
hint-back = Voltar
hint-lesson = Lição
hint-lesson-on = Lição: { $title }
hint-pick-colour = Escolher cor
hint-which-colour = Dica para qual cor?
hint-check = Checar
hint-outcome-right = Até aqui, tudo certo
hint-outcome-wrong = Ainda não
hint-outcome-solved = Resolvido
hint-outcome-impossible = Sem solução
hint-outcome-unknown = Incerto
hint-wrong-pipe = O tubo marcado em vermelho não pode fazer parte de uma solução.
hint-wrong-cross = Passa um tubo, sim, onde seu X tem um disco vermelho.
hint-slip = Um ponto pode estar no lugar errado. O solucionador pode procurá-lo.
hint-give = Quero uma dica
hint-fix = Ajude a corrigir
hint-find-slip = Achar o erro
hint-done = Pronto
hint-explain = Explicar
hint-explanation = Explicação
hint-close-explanation = Fechar explicação
hint-set-aside = Seus tubos errados ficam de fora aqui e voltam quando você fechar.
hint-previous-step = Passo anterior
hint-next-step = Próximo passo
hint-slider = Jogada
hint-slider-at = { $number } de { $count }
hint-slider-end = Fim
hint-incomplete = Só a lógica não basta

## html

html-description = Resolva, jogue e crie desafios de Flow Free e Numberlink, com dicas e prova de que a resposta é única. Funciona off-line.
html-preview-title = Flowlink: um desafio novo todo dia
html-no-script = O Flowlink resolve os tabuleiros no seu aparelho, por isso precisa de JavaScript.
html-embed-title = Desafio do Flowlink
html-disk-title = Esta página precisa de um servidor web
html-disk-why = Os navegadores não deixam uma página aberta do disco carregar os arquivos ao lado dela.
html-disk-file = <a>Abra flowlink.html</a>: é o Flowlink inteiro em um só arquivo, e funciona direto do disco.
html-disk-host = Ou ponha esta pasta em qualquer hospedagem estática, ou rode “flowlink serve”.

## journey

journey-title = Jornada
journey-level = Nível { $level }
journey-eyebrow = Capítulo { $chapter } · { $size } { CAP($kind) }
journey-map = Mapa
journey-next-level = Próximo nível
journey-next-chapter = Próximo capítulo
journey-finished = Você concluiu a Jornada!
journey-no-level = Esse nível não existe
journey-no-level-why = Os níveis vão de 1 a { $last }, e “{ $asked }” não é um deles.
journey-see-map = Ver o mapa
journey-start = Iniciar
journey-tally =
    { $solved } de { $all } resolvidos · { $stars } { $stars ->
        [1] perfeito
       *[other] perfeitos
    }
journey-complete = Concluída! { $stars } de { $all } perfeitos
journey-bar = Níveis resolvidos
journey-progress = Exportar ou importar progresso
journey-chapter = Capítulo { $chapter } · { $tier }
journey-chapter-rising = Capítulo { $chapter } · { $tier } a { $hardest }
journey-chapter-boards = { $size } { CAP($kind) }
journey-stop = Nível { $level }, { $tier }
journey-stop-marked = Nível { $level }, { $tier }, { $mark }
journey-stop-rating = { CAP($tier) } · { $score }

## kind

kind-plain = clássico
kind-holes = buracos
kind-walls = paredes
kind-bridges = pontes
kind-warps = portais
kind-hexes = hexágonos
kind-cube = cubo
kind-stack = pilha
kind-rings = anéis
kind-mosaic = mosaico

## learn

learn-heading = Lições
learn-guide = Guia
learn-about = Como os experts resolvem sem chutar. Lições feitas: { $done } de { $count }.
learn-progress = Lições feitas
learn-start-with = Começar: { $title }
learn-go-on-with = Próxima: { $title }
learn-unknown = Não existe a lição “{ $name }”.
learn-rules = As regras
learn-chapter-0 = De relance
learn-chapter-1 = Bons hábitos
learn-chapter-2 = Padrões
learn-chapter-3 = Em último caso
learn-standing-begun = iniciada
learn-standing-done = feita
learn-standing-mastered = dominada
learn-name = Lição
learn-close = Fechar lição
learn-show-me = Mostrar
learn-done = Pronto
learn-next-lesson = Próxima lição
learn-play = Jogar um desafio
learn-basics-title = Como jogar
learn-basics-idea = Ligue os pontos e preencha todas as casas.
learn-board = Tabuleiro { $number } de { $count }
learn-clear = Limpar
learn-next-board = Próximo
learn-solved = Resolvido!
learn-know-the-rules = Você já sabe as regras!
learn-gaps-title = Ligado, mas não cheio
learn-gaps = As casas marcadas estão vazias, e o tabuleiro só está resolvido quando toda casa tem um tubo. Arraste de um ponto de novo, por um caminho mais longo.
learn-first-title-0 = Ligue os pontos
learn-first-task-0 = Pressione um ponto e arraste pela linha pontilhada até o outro da mesma cor. Depois ligue o próximo par.
learn-first-moral-0 = Cada par tem seu tubo. Os tubos vão de casa em casa e nunca se cruzam.
learn-first-title-1 = Preencha tudo
learn-first-task-1 = Ligar os pares não basta: toda casa precisa de um tubo. Para desfazer um tubo, arraste de volta ou toque no ponto dele.
learn-first-moral-1 = Essa é a regra do preenchimento. O azul tinha um caminho curto, mas deixaria duas casas vazias.
learn-first-title-2 = Agora é pra valer
learn-first-task-2 = Comece pelos pares perto da borda e avance para o centro. Se você passar por cima de um tubo, ele cede.
learn-first-moral-2 = O jogo é só isso. As próximas lições mostram como achar cada jogada sem chutar.
learn-the-idea = A ideia
learn-next = Seguir
learn-drill = Exercício { $number } de { $count }
learn-your-move = Sua vez
learn-ask = Por onde o tubo tem de ir? Trace.
learn-why = Por quê?
learn-why-not = Por que não?
learn-where = Onde?
learn-coach = O treinador
learn-look-here = Olhe aqui
learn-now-draw = Agora trace a jogada
learn-draw-this = Trace isto
learn-follow-through = Isso! Vá até o fim
learn-right-too = Também está certo
learn-not-this-move = Mas não é a jogada pedida.
learn-unjudged = Essa não é a jogada pedida, embora este tabuleiro talvez a permita.
learn-not-quite = Ainda não
learn-cuts = Isso esbarra em um tubo que já está certo, e dois tubos não dividem uma casa.
learn-no-short-reason = A única solução do tabuleiro não passa por aí, por um motivo que leva muitos passos.
learn-not-that-way = A única solução do tabuleiro não passa por aí.
learn-try-again = Repetir
learn-right = Certo!
learn-that-is-it = Essa é a jogada
learn-comes-again = Você viu a resposta, então este exercício vai voltar.
learn-find-it = Agora é a sua vez, em outros tabuleiros.
learn-practise = Treinar
learn-next-drill = Próximo
learn-complete = Lição concluída!
learn-mastered = Dominada, sem um erro!
learn-u-turn-title-0 = Uma volta em U
learn-u-turn-text-0 = Aqui o verde encosta em si mesmo, nas duas casas marcadas. Nenhuma regra proíbe, mas você quase nunca verá isso em um desafio publicado. Por que não?
learn-u-turn-title-1 = Ela cria outra solução
learn-u-turn-text-1 = O verde poderia pegar o atalho, e aqui o vermelho pode ocupar as duas casas. Mesmo que não pudesse, os pontos se ligariam de outro jeito. Um bom desafio tem solução única, então o autor não deixa voltas em U.
learn-idea-forced-run = Não pergunte por onde o tubo pode ir, e sim por onde tem de ir. Paredes, pontos e outros tubos fecham caminhos, e a ponta que só tem um segue por ele. Olhe de novo: o passo seguinte costuma ser forçado também.
learn-idea-corner = Toda casa vazia recebe um tubo, que entra por um lado e sai por outro. Então uma casa com apenas dois lados livres, como um canto, usa os dois. Dá para traçar esse pedaço antes de saber a cor.
learn-idea-bridge = Dois tubos se cruzam na ponte, e nenhum pode virar ali. As duas pistas devem ser preenchidas, então você já pode traçar reto, mesmo sem saber as cores.
learn-idea-follow-neighbour = Cada tubo traçado é uma nova parede, com novos cantos. Uma casa em um canto desses tem dois lados livres, então o tubo vizinho tem de passar por ela. É assim que o tabuleiro se enche, camada por camada.
learn-idea-no-u-turn = Por isso, em um bom tabuleiro, o tubo nunca passa ao lado de uma casa que já é dele. Isso fecha caminhos que parecem livres. Antes de uma dica contar com isso, o solucionador prova que vale naquele tabuleiro.
learn-idea-hug-the-wall = Se as duas pontas de um par tocam a mesma parede, sem outra ponta no meio, siga a parede. Assim sobra mais espaço para o resto. Tubos prontos contam como paredes. É uma regra prática: quase sempre acerta, mas não é prova.
learn-idea-dead-end = Antes de dar um passo, veja o que ele deixa ao lado. Uma casa vazia precisa de dois acessos, e a ponta de um tubo, de um. Se um caminho tirar esses acessos, vá pelo outro.
learn-idea-diagonal = A casa de dentro de uma curva não se liga a ela sem uma volta em U, então repete a curva. Isso segue pela diagonal até chegar a um ponto. Sem ponto na diagonal, não há curva.
learn-idea-cut-off = Os tubos não se cruzam, então cada um é uma cerca. Antes de fechar uma passagem, veja se todos os outros pares ainda têm um caminho entre as pontas.
learn-idea-sealed-area = Uma área vazia só é preenchida se alguma cor puder entrar e sair, o que exige as duas pontas dela. Nunca cerque casas que nenhum par possa usar.
learn-idea-chokepoint = Às vezes, todas as rotas de um par passam pela mesma casa. Essa casa já tem dono. Uma jogada que faça dois pares precisarem da mesma casa está errada.
learn-idea-which-way-round = Percorra a borda da área livre e repare nas pontas. Se duas cores se alternam, como vermelho, azul, vermelho, azul, os tubos teriam de se cruzar. Então o tubo deve passar pelo lado que evita isso.
learn-idea-narrow-gap = Um vão de duas casas deixa passar dois tubos, e mais nenhum. Conte os pares que têm uma ponta de cada lado dele. Uma jogada que não deixe casas suficientes para eles está errada.
learn-idea-chessboard = Pinte o tabuleiro como o de xadrez. Um tubo alterna casas claras e escuras e tem duas pontas. Então, em uma área fechada, os tons devem se equilibrar, e as pontas, formar pares. Senão, não dá para preenchê-la.
learn-idea-what-if = Se nenhum padrão aparecer, escolha um lugar com dois caminhos e suponha um. Siga só as jogadas que ele força. Se derem em problema, o outro está provado. Na partida, um teste permite traçar isso e desfazer.

## name

name-dot = { $label } ({ $colour })
name-place =
    { $form ->
        [de] da linha
       *[other] linha
    } { $row }, coluna { $column }
name-cell =
    { $form ->
        [de] da célula
       *[other] célula
    } { NUMBER($number, useGrouping: 0) }
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) } células
name-path = { $label }: células { $cells }

## pack

pack-name = Pacote
pack-untitled = Desafios Flowlink
pack-place = { $number } de { $total }
pack-number = Tabuleiro { $number }
pack-previous = Tabuleiro anterior
pack-next = Próximo
pack-browse = Escolher outro tabuleiro deste pacote
pack-share = Enviar
pack-share-title = Compartilhar pacote
pack-count =
    { $count ->
        [0] Ainda sem tabuleiros
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
pack-part = O pacote contém só os tabuleiros { $first } a { $last } do arquivo.
pack-unread = Não foi possível ler { $count }. { $id }: { $why }
pack-play-all = Jogar como pacote
pack-solved = { $solved } de { $total } resolvidos
pack-entry = Tabuleiro { $number }, { $size }
pack-entry-marked = Tabuleiro { $number }, { $size }, { $mark }
pack-next-skipped = Próximo não resolvido
pack-complete = Pacote concluído!
pack-tally =
    { $total } { $total ->
        [1] resolvido
       *[other] resolvidos
    } · { $perfect } { $perfect ->
        [1] perfeito
       *[other] perfeitos
    }
pack-see = Ver os tabuleiros
pack-edit = Editar/imprimir
pack-needs-link = Abra de novo o link deste pacote para continuar.
pack-heading = Seu pacote
pack-back = Estúdio
pack-title = Título
pack-blank = Gere desafios, adicione um arquivo com vários ou traga os seus do estúdio.
pack-add-file = Pôr arquivo
pack-save = Salvar tabuleiros em arquivo
pack-empty = Esvaziar pacote
pack-book = Livro
pack-book-heading = O livro impresso
pack-tile = { $number } · { $size }
pack-sort = Ordenar por esforço
pack-sorted = O desafio mais fácil agora é o primeiro.
pack-open = Abrir tabuleiro { $number }
pack-remove = Remover tabuleiro { $number }
pack-move = Mover tabuleiro { $number }
pack-move-first = Para o início
pack-move-earlier = Um antes
pack-move-later = Um depois
pack-move-last = Para o fim
pack-removed =
    { $count } { $count ->
        [1] tabuleiro removido
       *[other] tabuleiros removidos
    }.
pack-restored =
    { $count } { $count ->
        [1] tabuleiro restaurado
       *[other] tabuleiros restaurados
    }.
pack-read =
    { $count } { $count ->
        [1] tabuleiro novo
       *[other] tabuleiros novos
    } de { $file }.
pack-new = Começar outro pacote
pack-set-aside = Seu pacote anterior está guardado em “Seus outros pacotes”.
pack-others = Seus outros pacotes
pack-others-about = Escolha um, e ele troca de lugar com o pacote acima.

## parity

parity-mismatch = Os tubos não conseguem preencher todas as casas: veja se há um ponto uma casa fora do lugar.
parity-tally = { $shading }: { $counted }, então os tubos devem cobrir { $surplus }.
parity-tally-bridges = { $shading }: { $counted }. Uma ponte é coberta uma vez por travessia, o que soma { $light } às claras e { $dark } às escuras, então os tubos devem cobrir { $surplus }.
parity-reach = Mas eles alternam claras e escuras; então, com { $pairs }, sempre cobrem { $surplus }.
parity-reach-unwarped = Mas eles alternam claras e escuras; então, com { $pairs }, cobrem { $surplus } se não usarem portais.
parity-light-warps =
    Um portal entre duas casas claras soma uma casa clara, e o tabuleiro { $count ->
        [0] não tem nenhum portal
        [1] só tem { $count } portal
       *[other] só tem { $count } portais
    } assim.
parity-dark-warps =
    Um portal entre duas casas escuras soma uma casa escura, e o tabuleiro { $count ->
        [0] não tem nenhum portal
        [1] só tem { $count } portal
       *[other] só tem { $count } portais
    } assim.
parity-chessboard =
    { $whole ->
        [false] Pinte a área em torno da { $place } como um tabuleiro de xadrez, com a casa do canto superior esquerdo clara
       *[true] Pinte o tabuleiro como o de xadrez, com a casa do canto superior esquerdo clara
    }
parity-from-light =
    { $whole ->
        [false] Pinte a área em torno da { $place } de modo que o tom mude a cada passo de um tubo, com tom claro na { $place }
       *[true] Pinte o tabuleiro de modo que o tom mude a cada passo de um tubo, com tom claro na { $place }
    }
parity-from-dark =
    { $whole ->
        [false] Pinte a área em torno da { $place } de modo que o tom mude a cada passo de um tubo, com tom escuro na { $place }
       *[true] Pinte o tabuleiro de modo que o tom mude a cada passo de um tubo, com tom escuro na { $place }
    }
parity-count =
    há { $light } { $light ->
        [1] casa clara
       *[other] casas claras
    } e { $dark } { $dark ->
        [1] escura
       *[other] escuras
    }
parity-pairs =
    { $light } { $light ->
        [1] par
       *[other] pares
    } só em casas claras e { $dark } só em escuras
parity-even = tantas casas claras quanto escuras
parity-more-light =
    { $count } { $count ->
        [1] casa clara
       *[other] casas claras
    } a mais que as escuras
parity-more-dark =
    { $count } { $count ->
        [1] casa escura
       *[other] casas escuras
    } a mais que as claras

## picture

picture-file-heavy = A imagem tem mais de { $most } MB. Um print é bem menor.
picture-file-large = A imagem tem mais de { $most } megapixels. Um print é bem menor.
picture-file-long = O comprimento da imagem passa de { $most } vezes a largura. Recorte só o tabuleiro.
picture-file-unknown = O arquivo está corrompido ou não é uma imagem legível. Use PNG, JPEG ou WebP.
picture-file-heic = Imagens HEIC não abrem aqui. Salve como PNG ou JPEG.
picture-file-damaged = O arquivo { $format } está corrompido ou incompleto e não pode ser aberto.
picture-no-memory = Este navegador está sem memória para a imagem.
picture-refused-no-board = Nenhum tabuleiro foi encontrado. A imagem deve mostrar um tabuleiro inteiro, com células de pelo menos 15 pixels de largura.
picture-refused-no-pairs = Há uma grade, mas não foi possível ler pares de pontos ou números nela.
picture-refused-no-dots = Não foram encontrados pares de pontos ou números nessa grade. Confira os cantos, as linhas e as colunas.
picture-refused-covered = Algo cobre o tabuleiro, como uma janela ou um anúncio. Feche e tire outro print.
picture-refused-cut-off = O tabuleiro está cortado pela borda da imagem. Use um print que o mostre inteiro.
picture-refused-untraced = Não foi possível distinguir as células ou os pontos. Tente uma imagem mais nítida, ou com menos tubos.
picture-refused-bridges = Algumas células têm pontes ou outras marcas que não puderam ser lidas. Insira este nível à mão.
picture-refused-warps = A borda do tabuleiro tem portais que não puderam ser lidos. Insira este nível à mão.
picture-bad-corners = Os quatro cantos devem contornar o tabuleiro sem se cruzar.
picture-places =
    { $more ->
        [0] { JOIN($places, "; ") }
       *[other] { JOIN($places, "; ") } e mais { $more }
    }
picture-lone-dots =
    { $count ->
        [1] O ponto na { $places } está sem par.
       *[other] Estes pontos estão sem par: { $places }.
    } O tabuleiro pode estar cortado ou parcialmente coberto.
picture-lone-numbers =
    { $count ->
        [1] O número na { $places } está sem par.
       *[other] Estes números estão sem par: { $places }.
    } O tabuleiro pode estar cortado ou parcialmente coberto.
picture-note-none = Como foi lido, o tabuleiro não tem solução. Pode estar cortado, parcialmente coberto ou mal lido.
picture-note-several = Como foi lido, o tabuleiro tem mais de uma solução. Isso é raro, então algo pode ter sido mal lido.
picture-note-unknown = Não deu tempo de verificar esta leitura. Compare-a com a imagem.
picture-note-unfilled = Como foi lido, o tabuleiro não pode ser preenchido, mas os tubos ligam todos os pares, então a regra do preenchimento foi desativada. As casas vazias podem ser buracos.
picture-note-fill = Este desafio só tem solução única se for preciso preencher todas as casas. Se a regra for essa, ative o preenchimento (--fill).
picture-note-relabelled = As marcas impressas foram pareadas, mas não reconhecidas, então os pares têm letras novas.
picture-unclear = A imagem não está clara na { $places }.
picture-unclear-chosen = A imagem não está clara na { $places }: esta leitura foi escolhida por ter exatamente uma solução.
picture-title-reading = Lendo a imagem
picture-title-refused = Não deu para ler a imagem
picture-preview = Sua imagem
picture-opening = Abrindo
picture-reading = Lendo
picture-finding = Procurando o tabuleiro…
picture-loading = Carregando o leitor…
picture-private = A imagem nunca sai deste aparelho.
picture-cancel = Cancelar
picture-retry = Repetir
picture-mark-squares = Marcar casas
picture-mark-board = Marcar tabuleiro
picture-another = Outra imagem
picture-kept = Suas correções desta imagem estão guardadas.
picture-resume = Retomar
picture-mark-how = Arraste os quatro cantos até os do tabuleiro e defina o tamanho.
picture-back = Voltar
picture-read-grid = Ler esta grade
picture-title-marking = Marque o tabuleiro
picture-corner-top-left = Canto superior esquerdo: arraste ou use as setas
picture-corner-top-right = Canto superior direito: arraste ou use as setas
picture-corner-bottom-right = Canto inferior direito: arraste ou use as setas
picture-corner-bottom-left = Canto inferior esquerdo: arraste ou use as setas
picture-title-review = É este o seu nível?
picture-board = O tabuleiro como foi lido
picture-pair-list = Os pares como foram lidos
picture-show-pairs = Pares
picture-undo = Desfazer
picture-adjust = Ajustar grade
picture-next-edit = Editar
picture-next-solve = Resolver
picture-next-hint = Dica
picture-next-play = Jogar
picture-count-one = Tem exatamente uma solução.
picture-count-none = Não tem solução, então algo pode ter sido mal lido.
picture-count-several = Tem mais de uma solução, o que é raro: falta um ponto ou uma parede?
picture-count-by-design = Tem mais de uma solução.
picture-count-if-filled = Tem exatamente uma solução se for preciso preencher todas as casas.
picture-use-fill = Usar essa regra
picture-count-unknown = O solucionador não conseguiu confirmar a tempo.
picture-count-checking = Verificando…
picture-no-dots = Não há pontos.
picture-tap-extra = Toque no que está errado.
picture-no-partner = { $name } está sem par.
picture-many-dots = { $name } tem { $dots } pontos.
picture-tap-partner =
    Toque na { $squares ->
        [false] célula
       *[true] casa
    } onde o par deve ficar.
picture-tap-first =
    Toque em uma { $squares ->
        [false] célula
       *[true] casa
    } para adicionar um.
picture-how =
    Toque em uma { $squares ->
        [false] célula
       *[true] casa
    } errada ou refaça um tubo.
picture-check-squares =
    { $count ->
        [1] Confira { $count } casa marcada com “?”.
       *[other] Confira as { $count } casas marcadas com “?”.
    }
picture-check-cells =
    { $count ->
        [1] Confira { $count } célula marcada com “?”.
       *[other] Confira as { $count } células marcadas com “?”.
    }
picture-level =
    { $size }, { $pairs } { $pairs ->
        [1] par
       *[other] pares
    }.
picture-level-played =
    { $size }, { $pairs } { $pairs ->
        [1] par
       *[other] pares
    }, { $pipes } { $pipes ->
        [1] tubo traçado
       *[other] tubos traçados
    }.
picture-number =
    { $doubtful ->
        [true] { $label } na linha { $row }, coluna { $column }, duvidoso
       *[false] { $label } na linha { $row }, coluna { $column }
    }
picture-tabs = O que corrigir
picture-tab-pipe = Tubo
picture-tab-walls = Paredes
picture-no-pipe = Sem tubo aqui
picture-pipe-sides = Vem de
picture-wall-sides = Pôr ou tirar
picture-pipe-from = Tubo vindo do lado { $side }
picture-wall-at = Parede no lado { $side }
picture-dot-known = Ponto { $name }
picture-dot-new = Novo ponto { $label }
picture-holds-empty = Vazia
picture-holds-hole = Buraco
picture-holds-bridge = Ponte
picture-tab-cell =
    { $squares ->
        [false] Célula
       *[true] Casa
    }
picture-leave =
    Deixar esta { $squares ->
        [false] célula
       *[true] casa
    } como está

## play

play-size = { $width }×{ $height }
play-size-cells =
    { $count } { $count ->
        [1] célula
       *[other] células
    }
play-goal-drag = Arraste de cada ponto até seu par.
play-goal-bridges = Os tubos passam reto nas pontes.
play-goal-warps = No portal, arraste para fora da borda.
play-goal-fill = Preencha tudo.
play-goal-no-fill = Podem sobrar casas vazias.
play-moves =
    { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }
play-hints =
    { $count ->
        [0] sem dicas
        [1] { $count } dica
       *[other] { $count } dicas
    }
play-peeked = solução vista
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = Já resolvido: { $effort }
play-keys = Teclado: Tab vai ao tabuleiro, Enter pega um tubo, as setas traçam.
play-next = Próximo
play-size-and-tier = { $size } { CAP($tier) }
play-mark-perfect = perfeito
play-mark-solved = resolvido
play-mark-begun = iniciado
play-free = Jogo livre
play-free-kind = Jogo livre · { CAP($kind) }
play-change = Mudar
play-new = Novo jogo
play-start = Jogar
play-size-label = Tamanho
play-tier-label = Dificuldade
play-kind-label = Tipo
play-needs-label = Ou uma técnica
play-needs-none = Nenhuma
play-free-needs = Jogo livre · { $technique }
play-nearest = Não apareceu um novo tabuleiro { $wanted } neste tamanho. Este é o mais próximo, de nível { $tier }.
play-none-new = Só apareceram tabuleiros que você já viu. Tente de novo ou escolha um tamanho maior.
play-retry = Repetir
play-empty = Um tabuleiro vazio
play-making-bar = Criando um tabuleiro
play-making = Criando um tabuleiro…
play-making-ready = Cada um é provado e medido antes.
play-making-loading = Preparando. Só demora na primeira vez.
play-making-tries =
    { $count } { $count ->
        [1] tabuleiro testado
       *[other] tabuleiros testados
    } até agora.
play-kept = A partida ficou guardada em “Em andamento”.
play-go-back = Voltar
play-linked = Seu tabuleiro
play-linked-title =
    { $size } · { $count } { $count ->
        [1] par
       *[other] pares
    }
play-reading = Lendo o tabuleiro…
play-reading-bar = Lendo
play-unread = Este tabuleiro não abriu
play-correct = Corrigir
play-edit = Editar
play-menu = Jogo
play-menu-open = Menu do jogo
play-solution = Ver solução
play-solution-title = Mostrar a solução?
play-solution-text = Seus tubos ficam guardados e você pode voltar a eles, mas este tabuleiro deixa de valer estrela e de contar para a sequência.
play-solution-slow = Procurando a solução…
play-solver = Abrir no solucionador
play-share = Compartilhar tabuleiro
play-games-hint = Volte a uma partida que você deixou
play-another = Jogar outro tabuleiro
play-another-hint = De um arquivo, link ou print
play-book = Criar um pacote
play-book-hint = Para compartilhar ou imprimir como livro
play-settings-title = Ajustes
play-settings-hint = Letras, cronômetro e sons
play-progress-hint = Exportar ou importar
play-guide = Como jogar
play-letters-title = Letras
play-letters-hint = Para distinguir os pares sem as cores. Os números são pretos no branco, como no papel.
play-letters-none = Não
play-letters-dots = Pontos
play-letters-pipes = Tubos
play-letters-numbers = Números
play-timer = Mostrar o tempo
play-sounds = Sons
play-sounds-hint = Toques suaves ao ligar e ao vencer
play-vibrate = Vibrar
play-vibrate-hint = Ao ligar um par
play-review = Rever a partida
play-review-points =
    { $count } { $count ->
        [1] momento-chave
       *[other] momentos-chave
    }
play-review-list = { JOIN($techniques, ", ") }

## practice

practice-strengths = Seu desempenho
practice-weakest = Reforçar: { $title }
practice-unseen = Treine a mais esquecida: { $title }
practice-standing-weak = Fraco
practice-standing-fair = Evoluindo
practice-standing-strong = Forte
practice-counts = Acertos: { $right } · Dicas: { $hints } · Erros: { $mistakes }
practice-about = De partidas, exercícios e prints: as últimas { $count } vezes de cada técnica. As mais recentes pesam mais.
practice-name = Treino
practice-close = Fechar treino
practice-stage-ringed = Circulado · { $size }
practice-stage-unmarked = Sem marca · { $size }
practice-stage-mixed = Misto · { $size }
practice-mixed = Qualquer técnica
practice-find = Ache onde ela se aplica e trace a jogada.
practice-find-any = Desta vez, a técnica não é revelada. Ache a próxima jogada e trace-a.
practice-not-passed = Conta como acerto quando você acha sem ajuda e sem errar.

## progress

progress-title = Seu progresso
progress-import = Importar
progress-export = Exportar
progress-about = O que você faz fica só neste navegador, e alguns navegadores limpam sites que passam um tempo sem visita. Exporte um arquivo com suas partidas, lições, tabuleiros, pacotes, correções de imagens e ajustes, para guardar ou levar a outro aparelho. A importação se soma ao que já está aqui.
progress-about-ios = O Safari limpa um site após sete dias sem visita, a menos que ele esteja na Tela de Início. Exporte antes, depois toque em Compartilhar e “Adicionar à Tela de Início”. Lá ele começa vazio, então importe o arquivo.
progress-solved =
    Resolvidos: { $levels } { $levels ->
        [1] nível
       *[other] níveis
    } da Jornada, { $dailies } { $dailies ->
        [1] desafio diário
       *[other] desafios diários
    } e mais { $others } { $others ->
        [1] tabuleiro
       *[other] tabuleiros
    }.
progress-lessons = Lições concluídas: { $lessons }.
progress-new-results =
    { $count } { $count ->
        [1] resultado incorporado
       *[other] resultados incorporados
    }.
progress-new-games =
    { $count } { $count ->
        [1] partida em andamento incorporada
       *[other] partidas em andamento incorporadas
    }.
progress-new-boards =
    { $count } { $count ->
        [1] tabuleiro adicionado
       *[other] tabuleiros adicionados
    } a Recentes, na página Resolver.
progress-new-book = Seu pacote agora tem os desafios do arquivo.
progress-new-packs =
    { $count ->
        [1] Foi adicionado { $count } pacote que você jogou.
       *[other] Foram adicionados { $count } pacotes que você jogou.
    }
progress-new-corrections =
    Foram adicionadas as correções de { $count } { $count ->
        [1] imagem, que valem ao abri-la
       *[other] imagens, que valem ao abri-las
    } de novo.
progress-new-levels =
    { $count ->
        [1] Foi adicionado { $count } nível em que você travou.
       *[other] Foram adicionados { $count } níveis em que você travou.
    }
progress-new-settings = Os ajustes do arquivo já estão valendo.
progress-new-copies =
    { $count } { $count ->
        [1] item tem
       *[other] itens têm
    } duas cópias diferentes. Ambas foram mantidas: veja “Outras cópias” abaixo.
progress-new-little = O arquivo foi incorporado. Não havia nele resultados, partidas em andamento ou tabuleiros seus que já não estivessem aqui.
progress-new-none = Tudo o que há nesse arquivo já estava aqui.
progress-new-unsaved = Este navegador não conseguiu salvar tudo, então só dura enquanto esta aba estiver aberta. Guarde o arquivo.
progress-refused = “{ $name }” não foi importado, e nada mudou. { $reason }
progress-file-large = Ele é grande demais para ser um arquivo de progresso do Flowlink.
progress-file-cut = Ele não é um arquivo de progresso do Flowlink, ou está incompleto.
progress-file-foreign = Ele não é um arquivo de progresso do Flowlink.
progress-file-newer = Ele vem de um Flowlink mais novo. Atualize este e tente de novo.
progress-file-flawed = Ele não tem um “{ JOIN($place, " › ") }” válido.
progress-no-room = Este navegador não consegue salvar as duas cópias de um item que difere. O armazenamento está cheio ou bloqueado.
progress-copies = Outras cópias
progress-copies-about = Escolha uma, e ela troca de lugar com a cópia em uso.
progress-copy-use = Usar esta cópia
progress-copy-book =
    Pacote “{ $title }”, { $count } { $count ->
        [1] desafio
       *[other] desafios
    }
progress-copy-untitled =
    Pacote sem título, { $count } { $count ->
        [1] desafio
       *[other] desafios
    }
progress-copy-corrections = Correções de uma imagem, { $width }×{ $height }
progress-copy-in-use = Em uso agora: { $name }
progress-discard = Descartar
progress-discard-title = Descartar esta cópia?
progress-discard-text = A cópia em uso fica como está.
progress-games = Em andamento
progress-games-more = Ver mais
progress-games-stay = A partida fica aqui até você terminá-la ou reiniciá-la.
progress-games-none = Nenhuma no momento. Toda partida que você deixar pela metade espera por você aqui.
progress-games-unlisted =
    Fora da lista: { $count } { $count ->
        [1] partida mais antiga
       *[other] partidas mais antigas
    }, que você pode retomar pelo link do tabuleiro.
progress-game-daily =
    { $track ->
        [gentle] Diário leve, { $date }
        [variant] Diário variante, { $date }
       *[classic] Diário, { $date }
    }
progress-game-journey = Jornada, nível { $level }
progress-game-free = Jogo livre, { CAP($kind) }, { $tier }
progress-game-details = { $size } · { $percent }% preenchido · { $date }
progress-game-lost = O tabuleiro desta partida não abriu
progress-advice = O Safari esquece o progresso após uma semana sem visita. Adicione o Flowlink à Tela de Início ou exporte o progresso.
progress-advice-how = Como

## rating

rating-impossible = O tabuleiro não tem solução, então não tem nota.
rating-ambiguous = O tabuleiro tem mais de uma solução, então não tem nota.
rating-unproven = A busca parou antes de provar que a solução é única, o que a nota exige.
rating-late = O tabuleiro tem solução única, mas o tempo acabou antes de calcular a nota.

## repair

repair-added = Você esqueceu um par?
repair-swapped = Será que { $pair } e { $other } estão trocados?
repair-moved = Será que { $pair } fica uma casa { $way }?
repair-moved-two = Será que { $pair } fica duas casas { $way }?
repair-moved-round = Será que { $pair } fica uma casa { $way } e depois uma { $then }?
repair-add = Adicione pontos na { $one } e na { $other }.
repair-swap = Troque os pontos da { $one } e da { $other }.
repair-move = Mova o ponto da { $one } para a { $other }.
repair-way-up = acima
repair-way-down = abaixo
repair-way-left = à esquerda
repair-way-right = à direita
repair-way-up-left = acima e à esquerda
repair-way-up-right = acima e à direita
repair-way-down-left = abaixo e à esquerda
repair-way-down-right = abaixo e à direita

## review

review-name = Revisão
review-close = Fechar revisão
review-title = Sua partida
review-none = Essa partida não está disponível para revisão. Este aparelho guarda as últimas que você venceu nele.
review-point = Momento-chave { $number } de { $count }
review-moment-wrong = Seu primeiro desvio errado
review-moment-shown = Aqui um erro foi apontado
review-moment-hint = Aqui você pediu uma dica
review-idea = A ideia que valia era “{ $title }”. { $idea }
review-no-idea = O treinador não conhece um motivo simples aqui: é caso de tentativa e erro.
review-skip = Pular
review-find = Achar agora
review-found = Você achou!
review-end = Essa foi sua partida
review-ideas = Seus momentos-chave se resumem a: { JOIN($techniques, ", ") }.
review-clean-title = Partida limpa
review-clean = Nenhum desvio errado ficou no tabuleiro, e você não pediu dicas.
review-unrecorded = Este aparelho não registrou nenhum momento-chave para rever.
review-needed = O tabuleiro exigia: { JOIN($techniques, ", ") }.

## route

route-dot =
    { $form ->
        [de] do
        [em] no
        [por] pelo
        [a] ao
       *[other] o
    } ponto { FORM($colour, "bare") } { $which ->
        [upper] de cima
        [lower] de baixo
        [left] da esquerda
       *[right] da direita
    }
route-end =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } ponta do tubo { FORM($colour, "bare") }
route-end-from =
    { $form ->
        [de] da
        [em] na
        [por] pela
        [a] à
       *[other] a
    } ponta do tubo que sai { FORM($dot, "de") }
route-leg = { $count } { $way }
route-leg-bridge =
    { $count } { $way } { $bridges ->
        [1] pela ponte
       *[other] pelas pontes
    }
route-clock =
    na direção { $hour ->
        [1] da { $hour } hora
       *[other] das { $hour } horas
    }
route-warp = pelo portal
route-zigzag = { $count } vezes ({ JOIN($legs, ", ") })
route-look = Observe { $start }.
route-from = { CAP($start, "de") }: { JOIN($legs, ", ") }.
route-joins = Isso completa { $pair }.
route-copied-right = Você copiou direitinho.
route-copied-not = Esta imagem ainda não tem essa mudança.
route-copied-partly = Você copiou uma parte. Falta fazer: { $pairs }.
route-copied-wrong =
    { $count ->
        [1] { CAP($pairs) } seguiu um caminho diferente da dica.
       *[other] { CAP($pairs) } seguiram caminhos diferentes da dica.
    }
route-unchanged = Nenhum tubo mudou.
route-change-joined = Você ligou { $pairs }.
route-change-longer = Você prolongou { $pairs }.
route-change-redrawn = Você refez { $pairs }.
route-change-shorter = Você encurtou { $pairs }.
route-change-erased = Você apagou { $pairs }.

## runtime

runtime-fault = O Flowlink teve uma falha interna. Seu trabalho está guardado: recarregue a página e tente de novo.
runtime-part-failed = Parte do Flowlink não carregou ou não rodou. Verifique a conexão e recarregue: seu trabalho está guardado.
runtime-not-allowed = O navegador não permitiu isso.
runtime-unreadable = Não foi possível ler o arquivo. Ele pode ter sido movido ou alterado: escolha-o de novo.
runtime-no-webassembly = O WebAssembly está desativado neste navegador, e as soluções e dicas precisam dele. O Modo de Isolamento e outros ajustes rígidos de segurança fazem isso: libere este site neles. O Flowlink funciona no Safari 16.4, Chrome ou Edge 111, Firefox 121 e posteriores.
runtime-no-simd = O WebAssembly deste navegador não tem SIMD, de que o solucionador rápido precisa. O Flowlink funciona no Safari 16.4, Chrome ou Edge 111, Firefox 121 e posteriores.
runtime-new-version = Há uma nova versão do Flowlink. Seu trabalho fica guardado.
runtime-update = Atualizar
runtime-stored = O Flowlink está pronto para uso off-line.
runtime-not-stored = Não foi possível guardar o Flowlink para uso off-line.
runtime-retry = Repetir
runtime-loading = Preparando…
runtime-no-python = Não foi possível carregar o Python ({ $why }). Verifique a conexão.
runtime-no-package = Não foi possível carregar { $name } ({ $why }). Resolva de novo para tentar outra vez.
runtime-search-restarted = A busca parou inesperadamente e foi reiniciada.
runtime-solver-restarted = O solucionador parou inesperadamente e foi reiniciado. Seu tabuleiro está a salvo.
runtime-stopped-twice = O solucionador parou duas vezes nesta tarefa: { $why }.
runtime-why-connection = a conexão falhou
runtime-why-status = o servidor respondeu { $status }
runtime-why-stalled = o download travou
runtime-why-damaged = um arquivo chegou corrompido
runtime-why-script = não foi possível baixar um script
runtime-why-start = não iniciou
runtime-why-silent = parou de responder
runtime-why-ended = foi encerrado
runtime-why-crashed = sofreu uma falha

## scale

scale-title = Como a nota é calculada
scale-about = Toda nota é medida no tabuleiro pronto, de 1 a 100, em relação a outros do mesmo tamanho. Um 6×6 difícil ainda costuma ser mais rápido que um 14×14 médio.
scale-tiers =
    <h2>Quatro dificuldades</h2>
    <tiers/>
scale-sample =
    Nota { $score } · Jogar<unseen> este tabuleiro { $tier ->
        [easy] fácil
        [medium] médio
        [hard] difícil
       *[expert] expert
    }</unseen>
scale-wrong-turns =
    <h2>Contando desvios errados</h2>
    <p>Um <strong>desvio errado</strong> é um passo para fora de um tubo da solução que um jogador atento não consegue descartar de cara. O Flowlink faz as verificações rápidas desse jogador e conta, três vezes, os desvios que sobrevivem a elas.</p>
    <ol>
    <li><strong>De relance.</strong> Um tubo com uma só saída segue por ela, nenhuma casa fica isolada, duas cores nunca se encontram e nenhum laço se fecha. Conte os desvios que restam em cada tubo.</li>
    <li><strong>Com atenção.</strong> Mais uma verificação: um tubo nunca encosta em si mesmo. Conte de novo.</li>
    <li><strong>No percurso.</strong> Percorra a solução tubo a tubo. Pegue o que tem menos desvios, conte-os, trace o tubo e verifique de novo, até terminar o tabuleiro.</li>
    </ol>
    <p>Tubos empatados são traçados juntos, então girar, espelhar ou recolorir um tabuleiro nunca muda a nota. Uma verificação que a solução não cumpre fica de fora.</p>
scale-formula =
    <h2>A fórmula</h2>
    <formula>
    <term><var>nota</var> = 10</term>
    <term>+ 20 × <var>confusão</var></term>
    <term>+ 30 × <var>escassez</var></term>
    <term>+ 2 × <var>extensão</var></term>
    <term>− 6 × <var>tamanho</var></term>
    </formula>
    <p>O resultado é arredondado para baixo e mantido entre 1 e 100. O <strong>lado</strong> é a raiz quadrada do número de casas.</p>
    <table>
    <thead><tr><th>Termo</th><th>O que é</th></tr></thead>
    <tbody>
    <tr><th>confusão</th><td>A soma dos desvios de relance, dos vistos com atenção e de dez vezes os do percurso, dividida pelo número de ligações entre casas que a solução não usa.</td></tr>
    <tr><th>escassez</th><td>O lado dividido pelo número de pares, no máximo 2. Menos pontos dão menos pistas.</td></tr>
    <tr><th>extensão</th><td>As casas do tubo mais longo divididas pelo lado, no máximo 5.</td></tr>
    <tr><th>tamanho</th><td>O lado, mantido entre 5 e 18. Um tabuleiro maior precisa ser mais confuso para ter a mesma nota.</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>O que os tabuleiros do Flowlink prometem</h2>
    <ul>
    <li><strong>Solução única,</strong> provada, mesmo que pudessem sobrar casas vazias.</li>
    <li><strong>Um motivo para cada jogada.</strong> As técnicas por trás das dicas terminam qualquer tabuleiro, e o selo dele indica a mais difícil que ele exige.</li>
    <li><strong>Sem chute,</strong> sempre que o selo disser: o tabuleiro não exige hipóteses longas demais para fazer de cabeça.</li>
    <li><strong>Uma técnica avançada</strong> em todo tabuleiro expert recém-gerado: um dos padrões ou uma hipótese.</li>
    <li><strong>Um rótulo honesto.</strong> Um tabuleiro feito para ser difícil, mas medido como fácil, é chamado de fácil, e a busca continua.</li>
    </ul>
    <p>O diário clássico é sempre difícil ou expert: mais leve na segunda e mais difícil no domingo. Um tabuleiro guardado, como um diário ou um nível da Jornada, tem a dificuldade definida só pela nota, então até um expert pode exigir só o básico. O selo avisa.</p>

## screen

screen-count-pairs = Pares
screen-count-moves = Jogadas
screen-count-filled = Cheio
screen-count-time = Tempo
screen-percent = { $percent }%
screen-tool-undo = Voltar
screen-tool-redo = Refazer
screen-tool-restart = Zerar
screen-tool-edit = Notas
screen-tool-check = Checar
screen-tool-hint = Dica
screen-solved = Resolvido!
screen-perfect = Perfeito!
screen-gaps-title = Quase lá
screen-gaps =
    Todos os pares estão ligados, mas ainda há { $count } { $count ->
        [1] casa vazia
       *[other] casas vazias
    }.
screen-solution-title = A solução
screen-solution = Seus tubos estão guardados.
screen-solution-leave = Ver meus tubos
screen-notes = Notas
screen-no-pipe = Sem tubo
screen-prompt-piece = Arraste em casas vazias para traçar um pedaço.
screen-prompt-cross = Toque entre duas casas: ali não passa tubo.
screen-prompt-trial = Os tubos pontilhados são só um teste.
screen-trial-begin = Iniciar teste
screen-trial-drop = Desfazer
screen-trial-keep = Manter
screen-trial-begun = O que você traçar agora é um teste.
screen-trial-dropped = O tabuleiro voltou ao que era antes do teste.
screen-trial-kept = Os tubos do teste foram mantidos.
screen-undone = Desfeito.
screen-redone = Refeito.
screen-cleared = O tabuleiro foi limpo. Voltar recupera seus tubos.
screen-pieces-changed = Os pedaços de tubo mudaram.
screen-sides-marked =
    { $count } { $count ->
        [1] lado marcado
       *[other] lados marcados
    }.
screen-joined = { $pair } está ligado. Pares ligados: { $joined } de { $pairs }.
screen-not-joined = { $pair } não está ligado. Pares ligados: { $joined } de { $pairs }.
screen-solution-shown = A solução está no tabuleiro.
screen-solution-left = Seus tubos estão de volta.
screen-which-side = Qual lado não tem tubo? Aperte uma seta ou escolha a casa desse lado.
screen-no-such-side = Nenhum tubo poderia ir por aí.
screen-holding = Segurando { $pair }. As setas traçam, Enter solta.
screen-holding-piece = Segurando um pedaço de tubo. As setas traçam, Enter solta.
screen-blocked = O tubo não pode ir por aí.

## shape

shape-title = Tamanho e forma
shape-sizes = Tamanhos comuns
shape-grid = Grade
shape-squares = Quadrados
shape-hexes = Hexas
shape-shifted = Deslocada
shape-figure = Figura
shape-rotate = Girar
shape-mirror = Espelhar
shape-flip = Virar
shape-new = Este é um novo tabuleiro. Desfazer ou “Recentes” traz o anterior de volta.
shape-done = Pronto

## side

side-down = de baixo
side-up = de cima
side-down-right = inferior direito
side-down-left = inferior esquerdo
side-up-left = superior esquerdo
side-up-right = superior direito
side-left = esquerdo
side-right = direito

## solve

solve-title = Resolver tabuleiro
solve-screenshot = Usar um print
solve-no-spoilers = Sem spoilers
solve-solve = Resolver
solve-solving = Resolvendo…
solve-edit = Editar
solve-edit-board = Editar tabuleiro
solve-example = Ver um exemplo
solve-hint = Quero uma dica
solve-again = Repetir
solve-limits = Mudar limites
solve-reading = Lendo…
solve-reading-board = Lendo o tabuleiro…
solve-cancel = Cancelar
solve-cancelled = Cancelado.
solve-cancelled-unknown = Cancelado. Ainda não se sabe nada sobre este tabuleiro.
solve-live-waiting = Esperando pares completos
solve-live-loose-checking = Sem preencher: verificando…
solve-live-loose = Sem preencher: { $verdict }
solve-no-engine = Não existe o motor “{ $asked }”. Escolha entre { JOIN($engines, ", ") }.
solve-link-refused = O link não foi aberto. { $why }
solve-link-correct = Corrigir
solve-file-skipped = O tabuleiro { $number } foi pulado. { $why }
solve-file-end = O arquivo não tem mais tabuleiros nessa direção.
solve-joining = Procurando um jeito de ligar todos os pares.
solve-proving = Verificando se é a única…
solve-ruled-out = { $percent }% dos casos já foram descartados.
solve-by-engine = O motor “{ $engine }” buscou por { $time }.
solve-spoken = { $title }. { $text }
solve-check-dots = Quase todo nível publicado tem só uma, então confira os pontos.
solve-by-parity = O teste do xadrez decidiu este tabuleiro, sem busca.
solve-how = Como o solucionador funciona
solve-details = Detalhes
solve-failed = Não foi possível fazer a busca
solve-found = Solução encontrada
solve-solution = Solução
solve-first = Primeira solução
solve-second = Segunda solução
solve-copy = Copiar solução
solve-copied = A solução foi copiada como grade de letras.
solve-tap-dot = Toque em um ponto para ver o tubo.
solve-colours-shown = Cores exibidas
solve-replay = Rever
solve-colours-count = { $count } de { $total }
solve-pair-shown = { $name } está visível.
solve-pair-hidden = { $name } está oculto.
solve-loose-solves = Tem solução se puderem sobrar casas vazias, como no Numberlink.
solve-loose-accept = Não preencher
solve-loose-ask = É única sem preencher?
solve-loose-checking = Verificando sem preencher…
solve-loose-unique = Sim: é a única solução também sem preenchimento.
solve-loose-undecided = Sem preenchimento, a busca terminou sem conclusão.
solve-loose-several = Não: também dá para ligar os pares deixando casas vazias.
solve-loose-solution = Sem preencher
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = Compare com seu nível.
solve-repair-shared = Várias usam essa casa; toque em um número.
solve-repair-looking = Procurando um ponto fora do lugar ou faltando…
solve-repair-none = Não apareceu nenhum ponto fora do lugar ou faltando. Compare com seu nível e arraste o que estiver errado.
solve-repair-other = Ou…
solve-repair-accept = Corrigir
solve-repair-decline = Está certo assim
solve-letters-dots = Nos pontos
solve-letters-pipes = Também nos tubos
solve-letters-numbers = Números, preto no branco
solve-engine-auto = Automático
solve-engine-core = core (o mais rápido)
solve-engine-pysat = pysat (python-sat)
solve-engine-cdcl = cdcl (SAT em Python)
solve-engine-astar = astar (melhor primeiro)
solve-engine-grow = grow (menos opções)
solve-limit-none = Nenhum
solve-limit-seconds = { $count } s
solve-limit-minutes = { $count } min
solve-limit-steps = { $count }
solve-setting-board = Tabuleiro
solve-setting-letters = Letras
solve-setting-shading = Sombreado de xadrez
solve-setting-shading-hint = Ajuda a contar as casas. Só em grade quadriculada.
solve-setting-live = Verificar ao editar
solve-setting-live-hint = Diz, a cada edição, se a solução é única.
solve-setting-search = Busca
solve-setting-engine = Motor
solve-setting-timeout = Limite de tempo
solve-setting-steps = Limite de passos

## start

start-daily-text = Igual para todos: { $date }.
start-daily = Desafio de hoje
start-stuck = Travou num nível?
start-stuck-text = Receba uma dica com o motivo, ou a resposta toda.
start-learn = Aprenda a jogar
start-learn-text = As regras em um minuto e como pensam os experts.
start-name = Flowlink
start-tagline = Ligue os pontos. Preencha tudo.
start-kinds = Para desafios de Flow Free e Numberlink
start-bring = Traga seu nível
start-screenshot = Usar um print
start-screenshot-hint = Ele fica neste aparelho
start-tap = Marcar os pontos
start-tap-hint = Em um tabuleiro vazio
start-open = Colar ou abrir
start-open-hint = Grade, link ou arquivo
start-resume = Continuar meu último nível
start-mistakes = Mostrar tubos errados

## step

step-key-spot = olhe aqui
step-key-end = esta ponta
step-key-ends = pontas a ligar
step-key-entrant = pode entrar
step-key-half = vale meia
step-key-way = via livre
step-key-shut = descartado
step-key-supposed = suposição
step-key-forced = forçado
step-key-certain = a traçar
step-key-culprit = seu tubo
step-key-touching = encostaria
step-key-fault = problema
step-key-no-dot = sem ponto
step-key-diagonal = diagonal
step-key-route = uma rota
step-key-wall = a parede
step-key-edge = sem passagem
step-key-rim = barreira
step-key-reach = ao alcance
step-key-area = a área
step-key-opening = a abertura
step-key-gap = o vão
step-key-counted = pontas
step-key-order = ordem na linha
step-key-ignored = ignorado
step-key-light = clara
step-key-dark = escura
step-end = a ponta circulada { FORM($pair, "de") }
step-loose-end = a ponta circulada do pedaço solto
step-shut-colours =
    { $count ->
        [1] O caminho com X ligaria duas cores.
       *[other] Os caminhos com X ligariam duas cores.
    }
step-shut-loop =
    { $count ->
        [1] O caminho com X fecharia um laço.
       *[other] Os caminhos com X fechariam um laço.
    }
step-shut-dead-end =
    { $count ->
        [1] O caminho com X dá em um beco sem saída.
       *[other] Os caminhos com X dão em becos sem saída.
    }
step-shut-known =
    { $count ->
        [1] O caminho com X já foi descartado.
       *[other] Os caminhos com X já foram descartados.
    }
step-shut-bend =
    { $count ->
        [1] O caminho com X faria uma volta em U, e aqui nenhum tubo encosta em si mesmo.
       *[other] Os caminhos com X fariam voltas em U, e aqui nenhum tubo encosta em si mesmo.
    }
step-shut-alongside = Aqui nenhum tubo encosta em si mesmo. O caminho com X deixaria as duas { FORM($unit, "plural") } sombreadas no mesmo tubo, lado a lado.
step-shut-other-half = Aqui nenhum tubo encosta em si mesmo. Pelo caminho com X, { $pair } encostaria na sua outra metade, nas { FORM($unit, "plural") } sombreadas.
step-one-way = { CAP($end) } só tem um caminho.
step-runs-on = Depois disso, também não há escolha.
step-runs-on-past = Depois também não há escolha: um caminho com X ligaria duas cores.
step-two-sides = A { $unit } marcada deve ser preenchida. Só restam dois lados, então um tubo usa os dois.
step-two-sides-each = Cada { $unit } marcada deve ser preenchida. Só restam dois lados, então um tubo usa os dois.
step-touch = As pontas circuladas { FORM($pair, "de") } estão lado a lado. Nenhum tubo encosta em si mesmo, então elas se ligam aqui.
step-nest =
    { $count ->
        [1] A { $unit } marcada fica dentro da nova curva. Não se liga a ela sem uma volta em U (X), então também faz curva.
       *[other] Cada { $unit } marcada fica dentro da curva anterior. Não se liga a ela sem uma volta em U (X), então também faz curva.
    }
step-rest = O resto é forçado.
step-rest-crosses = Cada caminho com X { OR($faults) }.
step-rest-squares = Cada { $unit } marcada só tem dois lados livres.
step-rest-touch = Pontas vizinhas da mesma cor se ligam.
step-would-colours = ligaria duas cores
step-would-loop = fecharia um laço
step-would-dead-end = daria em um beco
step-would-known = iria aonde nenhum tubo pode ir
step-would-alongside = faria um tubo encostar em si mesmo
step-ways = { CAP($end) } tem { $count } caminhos possíveis (setas).
step-sides = A { $unit } marcada deve ser preenchida. O tubo dela usa dois dos { $count } lados com setas.
step-suppose = Suponha que o tubo siga o tracejado, marcado com “?”.
step-suppose-instead = Então não dá certo. Suponha agora que o tubo siga o caminho com “?”.
step-suppose-unused = Suponha que nenhum tubo siga o caminho com X.
step-same-again = De novo: se { $end } for para “?”, surgem curvas pela diagonal pontilhada, e nenhum ponto as encerra.
step-way-left =
    { $count ->
        [1] Então o caminho testado (X) não dá certo. Só resta uma saída para { $end }.
       *[other] Então nenhum caminho testado (X) dá certo. Só resta uma saída para { $end }.
    }
step-side-left = Então o tubo da { $unit } marcada não pode usar só os lados testados. Ele precisa deste outro.
step-sides-left = Então os caminhos testados não dão certo. Só resta um jeito de passar pela { $unit } marcada.
step-used = Então não dá, e um tubo passa mesmo por aqui.
step-unused = Então não dá, e nenhum tubo segue o caminho com X.
step-clash-colours = Mas isso liga { $pairs }, duas cores diferentes.
step-clash-alongside = Mas aí um tubo encosta em si mesmo nas { FORM($unit, "plural") } sombreadas, e aqui nenhum faz isso.
step-clash-loop = Mas isso fecha um laço.
step-clash-shut = Mas esse caminho está fechado.
step-stranded =
    { $count ->
        [0] Agora a { $unit } marcada não tem lado livre, e nenhum tubo pode preenchê-la.
       *[other] Agora a { $unit } marcada só tem um lado livre. Um tubo precisa de dois para preenchê-la.
    }
step-trapped = Agora { $end } não tem como seguir.
step-no-dot = Falta um ponto que encerre as curvas na diagonal pontilhada.
step-must-join = Agora observe { $pair }. Ainda falta ligar suas pontas circuladas.
step-cut-off = Uma ponta { FORM($pair, "de") } só alcança a área sombreada, dentro da borda dourada. A outra está fora, então elas nunca se encontram.
step-walled-in = Uma ponta { FORM($pair, "de") } está presa pela borda dourada e nunca encontra a outra.
step-area = Agora observe a área sombreada. Os tubos têm de preenchê-la.
step-area-with-piece = Agora observe a área sombreada. Nela há um pedaço de tubo que precisa ser ligado.
step-no-entry = A borda dourada a fecha por todos os lados, então nenhum tubo entra.
step-no-exit = Só entram as pontas circuladas { AND($pairs, "de") }. Mas nenhum par tem as duas pontas aqui, então o tubo que entrasse nunca terminaria.
step-sealed-twice = Ela tem duas partes separadas. Só { $pair } pode entrar e sair delas, e um tubo não consegue passar pelas duas.
step-bystanders = Uma ponta circulada pode entrar ({ $pairs }), mas dali nunca chegaria à outra ponta.
step-pocket = Só se entra pela { $unit } marcada, e o tubo que entrasse precisaria dela de novo para sair.
step-odd = A borda dourada a fecha com um número ímpar de pontas dentro: { $count }. Elas se ligam de duas em duas, então sobra uma.
step-gap =
    { $count ->
        [1] Agora observe a { $unit } marcada. É um vão onde só cabe um tubo.
       *[other] Agora observe as { $count } { FORM($unit, "plural") } marcadas. São um vão onde só cabem { $count } tubos.
    }
step-needs-gap = { CAP($pair) } precisa do vão. Sem ele, uma ponta circulada só alcança a área sombreada, e a outra está fora.
step-only-gap = { CAP($pair) } precisa do vão: uma das pontas circuladas não tem outra saída.
step-overfull = Então { $pairs } têm de passar pelo vão, como mostram as linhas finas. Mas falta espaço para um deles.
step-must-both-join = Agora observe { $first } e { $second }. Cada um ainda tem de ligar suas duas pontas circuladas.
step-barrier = Nenhum tubo pode cruzar a linha dourada. Ela segue sem brechas por paredes, tubos e pontos, mesmo os que só se tocam na quina.
step-barrier-crosses = Os caminhos com X fazem parte dela.
step-barrier-pieces = Um pedaço solto também bloqueia.
step-alternate = As quatro pontas estão nessa linha. Ao longo dela, as cores se alternam: 1 { FORM($first, "bare") }, 2 { FORM($second, "bare") }, 3 { FORM($first, "bare") }, 4 { FORM($second, "bare") }.
step-route = Digamos que { $first } ligue o 1 ao 3 pela linha fina.
step-route-other = Digamos que { $first } dê a volta pelo outro lado.
step-route-shuts-in = Aí o { $number } fica preso na área sombreada e não chega ao { $other }.
step-route-blocks = Aí o { $number } fica sem saída e não chega ao { $other }.
step-would-cross = Toda rota do 1 ao 3 separa o 2 do 4, pois a linha dourada não deixa contornar por trás. Então não dá para ligar { $first } e também { $second }.
step-shades = A borda dourada a fecha. Pinte as { FORM($unit, "plural") } como no xadrez: um tubo alterna claras e escuras, então elas devem se equilibrar.
step-miscounted = Uma ponta circulada vale meia, pois só precisa de mais um passo. As claras somam { $light }, e as escuras, { $dark }: a conta não fecha.

## storage

storage-blocked = Este navegador não deixa o Flowlink salvar. Tudo funciona, mas seu trabalho se perde ao fechar esta aba.
storage-full = O armazenamento deste navegador está cheio, e seu trabalho mais recente não foi salvo. Exporte seu progresso ou libere espaço antes de sair desta página.
storage-damaged = Parte do trabalho salvo não pôde ser lida. Ela ficou intacta, e o que é novo é salvo à parte.
storage-newer = Parte do trabalho salvo é de um Flowlink mais novo. Ela ficou intacta, e o que é novo é salvo à parte.

## studio

studio-title = Criar um desafio
studio-generate = Gerar
studio-pack =
    { $count ->
        [0] Pacote
       *[other] Pacote · { $count }
    }
studio-open-hint = Grade, link, arquivo ou imagem
studio-rating = { CAP($tier) } · { $score }
studio-needs-fill = Só preenchendo
studio-fill = Encher de pares
studio-solution = Solução
studio-solutions = Soluções
studio-toggle-pipes = Ocultar ou mostrar os tubos
studio-why-not = Por quê?
studio-unique = Tornar única
studio-add = Pôr no pacote
studio-added = No pacote
studio-findings = Análise
studio-findings-close = Fechar análise
studio-only = A solução
studio-shared = Em toda solução
studio-numbered = Solução { $number } de { $count }
studio-numbered-at-least = Solução { $number } de { $count } ou mais
studio-not-sure = Incerto
studio-move-dot = Arraste um dos pontos marcados, ou volte e remova um par.
studio-add-pairs = “Tornar única” adiciona pares, que podem preenchê-lo.
studio-back = Voltar ao rascunho
studio-previous = Solução anterior
studio-next = Próxima solução
studio-shared-note = As ligações em comum estão traçadas. Onde não há nenhuma, falta um novo par.
studio-unique-done = Cada um tem solução única. Os pontos novos e movidos estão marcados.
studio-unique-done-rerouted = Cada um tem solução única. Os pontos novos e movidos estão marcados. Deslocamentos e cortes mantêm suas rotas; novos pares podem mudá-las, como mostrado.
studio-unique-asymmetric = Sem simetria
studio-unique-added =
    { $count } { $count ->
        [1] par novo
       *[other] pares novos
    }
studio-unique-shifted =
    { $count } { $count ->
        [1] ponta movida
       *[other] pontas movidas
    }
studio-unique-cut =
    { $count ->
        [1] Um caminho cortado em dois
       *[other] Mais { $count } pares, com cortes
    }
studio-unique-searching = Buscando
studio-unique-looking = Procurando a menor mudança. Escolha um resultado quando quiser.
studio-order-one = Gerar um tabuleiro
studio-order-many = Gerar desafios
studio-order-variant = Tipo
studio-order-tier = Dificuldade
studio-order-any-tier = Qualquer
studio-order-graded = Fácil a expert
studio-order-sizes = Tamanhos
studio-order-one-size = Todos iguais
studio-order-growing = Crescendo { $count }
studio-order-pairs = Pares
studio-order-any-pairs = Livre
studio-order-symmetry = Simetria
studio-order-asymmetric = Sem
studio-order-half = Meia-volta
studio-order-mirror = Espelho
studio-order-stop = Parar
studio-order-progress = Criando o desafio { $number } de { $count }…
studio-order-exhausted = Depois de { $count }, não apareceram mais tabuleiros diferentes.
studio-order-own-shape = Forma deste tabuleiro
studio-order-making = Criando desafios
studio-order-looking = Procurando um tabuleiro assim…
studio-elsewhere = puzz.link e Penpa+
studio-bookmark = Para o Flowlink
studio-bookmark-about = Para trazer um rascunho, arraste este botão para os favoritos, ou copie-o como endereço de um favorito. Depois escolha esse favorito no puzz.link ou no Penpa+.
studio-bookmark-drag = Arraste este botão para a barra de favoritos.
studio-book-author = Autor
studio-book-copyright = Página de créditos
studio-book-no-copyright = Nenhuma
studio-book-thick = Pelo menos 24 páginas
studio-book-thick-about = A impressão sob demanda não encaderna menos. Desative para poupar papel.
studio-book-size = Tamanho
studio-book-page = Página
studio-paper-other = Outro tamanho
studio-book-per-page = Desafios por página
studio-book-style = Estilo
studio-book-most = Quantos couberem
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Carta
studio-paper-6x9in = 6 × 9 pol.
studio-style-colour = Colorido
studio-style-numbers = Números, em preto
studio-book-left-out = O tabuleiro { $number } ficou de fora. { $why }
studio-book-summary =
    { $puzzles } { $puzzles ->
        [1] desafio
       *[other] desafios
    } em { $pages } { $pages ->
        [1] página
       *[other] páginas
    }. Para a gráfica, salve como PDF na escala de 100%.
studio-book-print = Imprimir ou salvar PDF
studio-book-checking = Verificando os tabuleiros

## technique

technique-title-forced-run = Caminho único
technique-idea-forced-run = Uma ponta com uma só saída tem de seguir por ela.
technique-title-corner = Canto
technique-idea-corner = Uma casa com só dois lados livres tem de usar os dois.
technique-title-bridge = Ponte
technique-idea-bridge = Toda pista de uma ponte é preenchida, e nenhum tubo vira nela.
technique-title-follow-neighbour = Siga o vizinho
technique-idea-follow-neighbour = Um tubo preenche os cantos ao seu lado, pois nenhum outro poderia.
technique-title-no-u-turn = Sem volta em U
technique-idea-no-u-turn = Um tubo nunca encosta em si mesmo.
technique-title-hug-the-wall = Siga a parede
technique-idea-hug-the-wall = Duas pontas na mesma parede, sem nada entre elas, quase sempre a seguem.
technique-title-dead-end = Sem saída
technique-idea-dead-end = Nenhuma jogada pode isolar uma casa ou prender uma ponta.
technique-title-diagonal = Curva pede ponto
technique-idea-diagonal = Dentro de cada curva há outra, pela diagonal, até um ponto encerrá-las.
technique-title-cut-off = Não separe um par
technique-idea-cut-off = Todo par precisa de uma rota livre entre as pontas.
technique-title-sealed-area = Área isolada
technique-idea-sealed-area = Toda área precisa de uma cor que possa entrar e sair.
technique-title-chokepoint = Gargalo
technique-idea-chokepoint = Dois pares não podem passar pela mesma casa.
technique-title-which-way-round = Por qual lado
technique-idea-which-way-round = Dois pares cujas pontas se alternam ao longo de uma parede teriam de se cruzar.
technique-title-narrow-gap = Meça o vão
technique-idea-narrow-gap = Em um vão não cabem mais tubos do que ele tem de casas.
technique-title-chessboard = Conta do xadrez
technique-idea-chessboard = Os tubos alternam casas claras e escuras, então os tons de uma área devem se equilibrar.
technique-title-what-if = Hipótese
technique-idea-what-if = Suponha uma jogada, siga o que ela força e chegue a um problema.
technique-title-reveal = Da solução

## tier

tier-easy = fácil
tier-medium = médio
tier-hard = difícil
tier-expert = expert

## triage

triage-piece = o pedaço na { $place }
triage-pipe-from = o tubo que sai { FORM($dot, "de") }
triage-count =
    { $total ->
        [1] Seu tubo está errado.
       *[other] { $count ->
            [1] { $count } dos seus { $total } tubos está errado.
           *[other] { $count } dos seus { $total } tubos estão errados.
        }
    }
triage-unsure = Não deu tempo de conferir todos os outros.
triage-erase = Apague { $pipes }.
triage-cut = Encurte { $pipes }.
triage-keep-part = A partir { FORM($start, "de") }, mantenha só: { JOIN($legs, ", ") }.
triage-pieces =
    Apague { $count } { $count ->
        [1] pedaço que não toca
       *[other] pedaços que não tocam
    } nenhum ponto.
triage-keep-rest = Mantenha o resto.
triage-no-such-mistake = Esse tubo não é um dos erros.
triage-cuts-off =
    { $count ->
        [1] { CAP($pipes) } bloqueia { $pair }: não sobra rota livre entre as duas pontas.
       *[other] Juntos, { $pipes } bloqueiam { $pair }: não sobra rota livre entre as duas pontas.
    }
triage-cuts-itself-off = { CAP($pipe) } não tem mais rota livre até a outra ponta.
triage-shuts-in =
    { $count ->
        [1] { CAP($pipes) } prende { $end }, que fica sem saída.
       *[other] Juntos, { $pipes } prendem { $end }, que fica sem saída.
    }
triage-trapped = { CAP($end) } entrou em um beco sem saída.
triage-strands =
    { $count ->
        [1] { CAP($pipes) } isola { $square }.
       *[other] Juntos, { $pipes } isolam { $square }.
    }
triage-no-side = Ela deve ser preenchida, mas nenhum tubo a alcança.
triage-one-side = Ela deve ser preenchida, mas só tem um lado livre: um tubo entraria e não sairia.
triage-seals =
    { $count ->
        [1] { CAP($pipes) } isola { $area }.
       *[other] Juntos, { $pipes } isolam { $area }.
    }
triage-pocket =
    { $count ->
        [1] { CAP($pipes) } deixa { $area } com uma só abertura.
       *[other] Juntos, { $pipes } deixam { $area } com uma só abertura.
    }
triage-to-fill = Os tubos têm de preenchê-la.
triage-to-join = Nela há um pedaço de tubo que precisa ser ligado.
triage-squeezes = { CAP($pipe) } não deixa espaço suficiente para { $pairs }.
triage-tangles = { CAP($pipe) } deixa { $pairs } sem ter como passar um pelo outro.
triage-both = Então os dois não podem ficar juntos, e o solucionador aponta ambos como errados.
triage-alongside = { CAP($pipe) } encosta em si mesmo onde as { FORM($unit, "plural") } sombreadas se tocam, e nenhum tubo deste nível faz isso.
triage-alongside-at = { CAP($pipe) } encosta em si mesmo junto à { $unit } na { $place }, e nenhum tubo deste nível faz isso.
triage-loop = { CAP($pipe) } fecha um laço.
triage-blind-alley = { CAP($pipe) } entra em um beco sem saída.
triage-into-itself = { CAP($pipe) } esbarra em si mesmo.
triage-taken = { CAP($other) } precisa { FORM($square, "de") }, então { $pipe } não pode passar ali.
triage-elsewhere = O tubo { FORM($square, "em") } tem de ir por outro caminho, então { $pipe } não pode ficar como está.
triage-suppose = Suponha que { $pipe } fique como está.
triage-without = { CAP($pipe) } atrapalha algo que precisa acontecer. Para ver o quê, imagine o tabuleiro sem a parte errada dele.
triage-summed-up = Uma sequência mais longa de dicas, omitida aqui, leva a estes tubos.
triage-back = Agora imagine { $pipe } como você traçou.

## typed

typed-too-large = A grade passa do maior tamanho aceito, { $most }x{ $most }.
typed-no-grid = Linha { NUMBER($line, useGrouping: 0) }: { $text } indica um tamanho, mas não há grade em seguida. { $how }
typed-encoding = Linha { NUMBER($line, useGrouping: 0) }: { $text } tem bytes que não são UTF-8. Salve o arquivo na codificação UTF-8.
typed-honeycomb = Linha { NUMBER($line, useGrouping: 0) }: a partir de { $text }, as fileiras estão desencontradas como hexágonos, o que o texto não comporta. Use JSON ou o editor. Se forem quadrados, use o mesmo recuo em todas.
typed-unread =
    Linha { NUMBER($line, useGrouping: 0) }: { $kind ->
        [json] isto parece o JSON de outro programa, com as chaves { $text }
        [list] { $text } parece uma lista de um programa
        [markup] { $text } parece XML ou TOML
       *[row] { $text } parece descrever casas ou pontos de um tabuleiro
    }, em um formato que não é lido. { $how }
typed-impossible = Isto é a resposta de outro solucionador, "IMPOSSIBLE", e não contém tabuleiro.
typed-uneven =
    Linha { NUMBER($line, useGrouping: 0) }, coluna { NUMBER($column, useGrouping: 0) }: a fileira { $row } tem { NUMBER($count, useGrouping: 0) } { $count ->
        [1] casa
       *[other] casas
    }, mas a grade tem largura { $width }.
typed-caption = A linha { NUMBER($line, useGrouping: 0) }, { $text }, foi lida como legenda, não como fileira.
typed-margin = A linha ou coluna de coordenadas foi ignorada.
typed-short-rows = As fileiras curtas foram completadas com casas vazias, até { NUMBER($width, useGrouping: 0) } colunas.
typed-wrong-size = A linha { NUMBER($line, useGrouping: 0) } indica o tamanho { $text }, mas a grade abaixo tem largura { NUMBER($width, useGrouping: 0) } e altura { NUMBER($height, useGrouping: 0) }.
typed-title = A linha { NUMBER($line, useGrouping: 0) }, { $text }, não é o tamanho deste tabuleiro e foi lida como título.
typed-not-the-pairs = A linha { NUMBER($line, useGrouping: 0) }, { $text }, não corresponde ao número de pares deste tabuleiro, { NUMBER($pairs, useGrouping: 0) }.
typed-unmet = A linha { NUMBER($line, useGrouping: 0) } diz { $text }, mas o tabuleiro foi lido sem nada disso.
typed-switch = Linha { NUMBER($line, useGrouping: 0) }: { $text } deveria ser "on" ou "off".
typed-shape = Linha { NUMBER($line, useGrouping: 0) }: { $text } indica uma forma que o texto não comporta. Uma grade pode ter buracos ("#") e pontes ("+"); para o resto, use JSON ou o editor.
typed-spaces = Cada espaço foi lido como uma casa.
typed-as-empty = As casas marcadas com { $text } foram lidas como vazias.
typed-as-holes = As casas marcadas com { $text } foram lidas como buracos.
typed-as-bridges = As casas marcadas com { $text } foram lidas como pontes.
typed-solution = Isto é uma solução colada, então as duas pontas de cada tubo foram lidas como seus pontos.
typed-unclear-solution = Nenhuma casa está vazia, então parece uma solução colada, mas não dá para identificar os pontos. Escreva "." em toda casa que não for um ponto.
typed-full = Nenhuma casa está vazia. Se for uma solução colada, todos os tubos têm duas casas.
typed-array-large = Linha { NUMBER($line, useGrouping: 0) }: o array é mais aninhado ou mais longo que qualquer tabuleiro.
typed-array-open = Linha { NUMBER($line, useGrouping: 0) }: o colchete aberto aqui nunca é fechado.
typed-list-how = Primeiro vem o tamanho, como "5 5", e depois um par por linha, como "(0, 0) (4, 1)".
typed-list-unpaired =
    Linha { NUMBER($line, useGrouping: 0) }: { $text } parece conter coordenadas, mas { $count ->
        [1] traz o único ponto de { $label }
       *[other] { $label } tem { NUMBER($count, useGrouping: 0) } pontos
    }.
typed-list-taken = Linha { NUMBER($line, useGrouping: 0) }: nesta lista de coordenadas, { $point } já tem um ponto.
typed-list-outside = Linha { NUMBER($line, useGrouping: 0) }: { $point } está fora do tabuleiro desta lista de coordenadas.
typed-list-size =
    Linha { NUMBER($line, useGrouping: 0) }: não há um tamanho compatível acima desta lista de coordenadas, que tem { NUMBER($pairs, useGrouping: 0) } { $pairs ->
        [1] par
       *[other] pares
    }. { $how }
typed-list-unlike = Linha { NUMBER($line, useGrouping: 0) }: isto parece uma lista de coordenadas, mas { $text } não é um ponto nem um par como os outros. { $how }
typed-drawn = Isto é uma solução desenhada, então os rótulos foram lidos como pontos. Ela tem largura { $width } e altura { $height }.
typed-drawn-dead-end = Linha { NUMBER($line, useGrouping: 0) }: isto parece uma solução desenhada, mas o tubo { $text } na coluna { NUMBER($column, useGrouping: 0) } não leva a lugar nenhum.
typed-drawn-stray = Linha { NUMBER($line, useGrouping: 0) }: { $text } não faz parte de uma solução desenhada.
typed-drawn-loose = Isto parece uma solução desenhada, mas nem todo tubo sai de um ponto.
typed-guess = Este tabuleiro é uma suposição. A linha { $heading } acima dele a confirma.
typed-chosen = A entrada não deixa claro o seguinte: { $doubts }. Só esta leitura tem exatamente uma solução. A linha { $heading } acima do tabuleiro a confirma.
typed-unsolved = Este tabuleiro é uma suposição, e nenhuma solução foi encontrada, então pode ter sido mal lido. Se estiver certo, ponha a linha { $heading } acima dele. Se puderem sobrar casas vazias, ponha "# fill: off".
typed-undecided = A entrada não deixa claro o seguinte: { $doubts }. O solucionador não consegue escolher. Ponha uma destas linhas acima do tabuleiro: { OR($headings) }.
typed-none-solves = Nenhuma leitura desta entrada tem solução, então ela provavelmente foi mal lida. Só se uma destas linhas a descrever por completo, ponha-a acima do tabuleiro: { OR($headings) }.
typed-not-borne-out = Sem isso, não se confirmou que o tabuleiro tem exatamente uma solução, então ele provavelmente foi mal lido. Só se isso não fizer parte do desafio, ponha a linha { $heading } acima do tabuleiro.
typed-against-custom = Com o sentido usual das marcas, este tabuleiro não tem solução, mas tem exatamente uma se os buracos forem outra coisa. Escreva "." para uma casa vazia, "#" para um buraco e "+" para uma ponte. Se estiver certo assim, ponha a linha { $heading } acima dele.
typed-unused = Linha { NUMBER($line, useGrouping: 0) }: { $text } não foi usado.
typed-stopped = Sem isso, o tabuleiro não é adivinhado. Se não fizer diferença, ponha a linha { $heading } acima do tabuleiro.
typed-not-so = Linha { NUMBER($line, useGrouping: 0) }: o tabuleiro não pode ser lido como { $text }.
typed-doubt-size = o tamanho
typed-doubt-base = se a contagem começa em 0 ou 1
typed-doubt-marks = quais marcas são buracos
typed-doubt-order = a ordem dos números
typed-doubt-form = se é uma grade ou uma lista

## ui

ui-close = Fechar
ui-cancel = Cancelar
ui-dismiss = Dispensar
ui-count-rows = Linhas
ui-fewer-rows = Menos linhas
ui-more-rows = Mais linhas
ui-count-columns = Colunas
ui-fewer-columns = Menos colunas
ui-more-columns = Mais colunas
ui-count-puzzles = Desafios
ui-fewer-puzzles = Menos desafios
ui-more-puzzles = Mais desafios
ui-copied = Copiado.
ui-copy = Copiar
ui-copy-box = Texto para copiar
ui-copy-refused = Este navegador não deixa a página copiar. Copie o texto daqui.
ui-page-failed = Esta página não carregou
ui-try-again = Repetir

## verdict

verdict-solved = Resolvido.
verdict-solved-and = Resolvido. { $detail }
verdict-one = Esta é a única solução.
verdict-several = Há mais de uma solução.
verdict-unproven =
    A busca { $limit ->
        [time] atingiu o limite de tempo
        [steps] atingiu o limite de passos
        [memory] ficou sem memória
       *[none] parou
    } antes de descartar uma segunda solução.
verdict-undecided =
    A busca { $limit ->
        [time] atingiu o limite de tempo
        [steps] atingiu o limite de passos
        [memory] ficou sem memória
       *[none] parou
    } antes de achar uma solução. Ainda pode haver uma.
verdict-fills = A solução preenche o tabuleiro.
verdict-leaves-gaps = A solução deixa algumas casas vazias.
verdict-none = Não há solução: é impossível ligar todos os pares.
verdict-none-filling = Não há solução: é impossível ligar todos os pares e preencher o tabuleiro.
verdict-none-holding =
    { $fill ->
        [false] Não há solução: com as ligações dadas, é impossível ligar todos os pares.
       *[true] Não há solução: com as ligações dadas, é impossível ligar todos os pares e preencher o tabuleiro.
    }
verdict-title-none = Sem solução
verdict-title-undecided = Ainda sem resposta
verdict-title-unproven = Resolvido, prova incompleta
verdict-title-several = Mais de uma solução
verdict-title-one = Resolvido
verdict-badge-none = Sem solução
verdict-badge-undecided = Indefinido
verdict-badge-unproven = Tem solução, talvez não única
verdict-badge-several = Várias soluções
verdict-badge-one = Solução única
verdict-badge-fills = Preenche tudo
verdict-badge-leaves-gaps = Deixa casas vazias

## view

view-zoom-out = Reduzir
view-zoom-fit = Mostrar o tabuleiro inteiro
view-zoom-in = Ampliar
view-board = Tabuleiro
view-grid =
    { $name }, { $rows } { $rows ->
        [1] linha
       *[other] linhas
    } por { $columns } { $columns ->
        [1] coluna
       *[other] colunas
    }
view-polygons =
    { $name }, { $cells } { $cells ->
        [1] célula
       *[other] células
    }
view-cell = { CAP($place) }, { JOIN($contents, ", ") }
view-cell-empty = { CAP($place) }, vazia
view-hole = buraco
view-bridge = ponte
view-dot = ponto { $pair }
view-lone = ainda sem par
view-pipe = tubo { $pair }
view-piece = tubo
view-wall = parede no lado { $side }
view-warp = portal para a { $place }
view-mark-focus = olhe aqui
view-mark-evidence = evidência
view-mark-wrong = marcado como errado
view-mark-empty = falta preencher
view-mark-difference = difere entre as soluções
view-mark-maybe = um tubo hipotético
view-mark-cross = um lado marcado como sem tubo
view-mark-miscrossed = marcado por engano como sem tubo
view-mark-trial = em teste
view-mark-erase = um tubo a apagar
view-mark-cut = onde cortar um tubo

## way

way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
way-up-left = para cima à esquerda
way-up-right = para cima à direita
way-down-left = para baixo à esquerda
way-down-right = para baixo à direita
way-to = { $way } até a { $place }
way-through-warp = { $way } pelo portal
way-through-warp-to = pelo portal até a { $place }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, " ") }
words-capitalised = { CAP($name) }
