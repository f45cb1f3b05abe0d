### Spanish, neutral between Spain and Latin America. Model-translated: no native speaker has reviewed it.
### The player is "tú", and is never given a gender.
###
### board tablero · square casilla · cell celda · dot punto · pair pareja · pipe tubería · end extremo · piece tramo
### bridge puente · lane carril · warp portal · wall muro · hole hueco · link conexión (on the web, enlace) · fill llenar, relleno
### hint pista · move jugada · way camino · bend curva · U-turn giro en U · gap abertura · opening entrada · area zona
### ringed señalado · crossed tachado · trial prueba · proof demostración · solver solucionador · coach entrenador
### puzzle puzle · daily reto diario · par meta · streak racha · Journey Viaje · pack paquete · drill ejercicio
### dead end callejón sin salida · chokepoint cuello de botella · what-if suposición · the other techniques: see technique-title-
###
### A pair is "el rojo". Its forms: "de" (del rojo), "a" (al rojo), and with no article "m" (rojo) and "f" (roja).
### Every square, area and place is feminine. A place has no article, so sentences write "la" before it.

## advice

advice-solved = El tablero está resuelto.
advice-unknown = Al solucionador se le acabó el tiempo con este tablero, así que no sabe qué es correcto.
advice-unchecked = Al solucionador se le acabó el tiempo antes de revisar tus tuberías.
advice-bad-until = until debe ser "idea", "drawable" o "pipe", no { $given }.
advice-step-hole = Una tubería no puede cruzar un hueco.
advice-step-wall = Una tubería no puede atravesar un muro.
advice-step-jump = Una tubería no puede saltarse casillas.
advice-step-bridge = Una tubería no puede girar en un puente.
advice-step-back = Una tubería no puede volver sobre sí misma.
advice-unexplained = No hay una razón breve, pero el solucionador demostró que ninguna solución va por aquí.
advice-unexplained-together = No hay una razón breve, pero el solucionador demostró que ninguna solución va por aquí junto con tus otras tuberías.
advice-unexplained-mark = No hay una razón breve, pero el solucionador demostró que una tubería debe cruzar esta marca.
advice-stuck-time = Se agotó el tiempo para buscar una razón.
advice-stuck-search = Las reglas no dan el siguiente paso. El tablero tiene una sola solución, pero hace falta una búsqueda para hallarla.
advice-stuck-several = Las reglas no dan el siguiente paso. El tablero tiene más de una solución y ninguna razón permite elegir entre ellas.
advice-stuck-undecided = Las reglas no dan el siguiente paso. Al solucionador se le acabó el tiempo antes de saber si el tablero tiene exactamente una solución.
advice-from-the-solution = La jugada sale de la solución del solucionador.
advice-from-a-solution = La jugada sale de una solución que encaja con tus tuberías.
advice-wrong-pipes =
    { $count ->
        [1] Una tubería va mal, en la { $place }.
       *[other] { $count } tuberías van mal; la primera, en la { $place }.
    }
advice-wrong-marks =
    { $count ->
        [1] Una marca está mal, en la { $place }.
       *[other] { $count } marcas están mal; la primera, en la { $place }.
    }
advice-partly-checked = No se encontró ningún error, pero algunas tuberías no se pudieron revisar.
advice-nothing-drawn = Aún no hay tuberías.
advice-right = Todo lo trazado hasta ahora está bien.
advice-solved-in =
    { $count ->
        [one] Resuelto en { $count } jugada.
       *[other] Resuelto en { $count } jugadas.
    }
advice-revealed =
    { $count ->
        [one] { $count } jugada sale de la solución.
       *[other] { $count } jugadas salen de la solución.
    }
advice-fills = El solucionador demostró que este puzle llena el tablero, y las jugadas se apoyan en eso.
advice-out-of-time =
    { $count ->
        [0] El tiempo se agotó enseguida.
        [one] El tiempo se agotó tras { $count } jugada.
       *[other] El tiempo se agotó tras { $count } jugadas.
    }
advice-out-of-reasons =
    { $count ->
        [0] Las razones se acaban enseguida.
        [one] Las razones se acaban tras { $count } jugada.
       *[other] Las razones se acaban tras { $count } jugadas.
    }
advice-several = El tablero tiene más de una solución.
advice-contradiction = No hay solución, traces lo que traces.
advice-look-again = Vuelve a mirar el círculo.
advice-other-way = Una solución va más bien por aquí.

## app

app-name = Flowlink
app-tabs = Principal
app-folded-tabs = Páginas
app-title = { $page } · Flowlink
app-page-start = Inicio
app-page-solve = Resolver
app-page-stuck = Pistas para tu nivel
app-page-play = Jugar
app-page-daily = Diario
app-page-journey = Viaje
app-page-learn = Aprender
app-page-practice = Práctica
app-page-review = Repaso
app-page-make = Crear
app-page-guide = Guía
app-page-ratings = Dificultad
app-theme-dark = Cambiar al tema oscuro
app-theme-light = Cambiar al tema claro
app-language = Idioma
app-language-offline = No se pudo descargar este idioma. Inténtalo de nuevo cuando tengas conexión.
app-translated = Salvo el inglés, todos los idiomas los tradujo un modelo, y ningún hablante nativo los ha revisado.
app-loading = Preparando
app-load-again = Recargar
app-install = Instalar la app
app-single-file = Descargar en un archivo
app-make = Crear puzles
app-ratings = Cómo se mide la dificultad
app-licences = Licencias
app-notice = Flowlink es un proyecto independiente, sin relación con Big Duck Games LLC ni respaldo suyo. «Flow Free» es una marca de su propietario. Tus tableros e imágenes nunca salen de este dispositivo y no se rastrea nada.

## board

board-huge-number = un número enorme
board-no-dots = El tablero no tiene puntos.
board-bad-width = El ancho debe ser un número entero de 1 a { $most }, no { $given }.
board-bad-height = El alto debe ser un número entero de 1 a { $most }, no { $given }.
board-too-large = El tablero es de { $width }x{ $height }; el máximo admitido es { $most }x{ $most }.
board-not-object = Un tablero debe ser un objeto JSON, no { $given }.
board-missing-keys = El tablero no tiene "{ JOIN($keys, "\" ni \"") }".
board-not-list = "{ $key }" debe ser una lista, no { $given }.
board-not-paths = Los recorridos deben ser una lista, y cada uno, una lista de celdas [fila, columna] con números enteros, no { $given }.
board-not-pipes = Las tuberías deben ser una lista, y cada una, una lista de celdas.
board-not-marks = Las marcas deben ser una lista, y cada una, dos celdas.
board-drawn-outside = { $key }: la celda { $given } está fuera del tablero.
board-no-such-pair = pair debe ser un número entero de 0 a { $last }, no { $given }.
board-short-path = { $key } debe tener al menos dos celdas, para sus puntos.
board-not-cell = { $key }: una celda es [fila, columna] con números enteros, no { $given }.
board-outside = { $key }: la celda [{ $row }, { $column }] está fuera del tablero, que tiene las filas 0 a { $bottom } y las columnas 0 a { $right }.
board-not-link = { $key } debe ser una lista de dos celdas, no { $given }.
board-not-fill = "fill" debe ser true o false, no { $given }.
board-not-hex = "hex" debe ser "even-q" u "odd-q", no { $given }.
board-name-count = "{ $key }" tiene { $count } entradas para { $pairs } parejas.
board-not-label = { $key } debe tener de 1 a { $most } caracteres, no { $given }.
board-same-label = { $key }: dos parejas tienen la etiqueta { $given }.
board-not-colour = { $key } debe tener la forma "#ff0000", no { $given }.
board-damaged-link = Este enlace está dañado o incompleto.
board-bridge-on-hole = El puente de la { $place } está sobre un hueco.
board-stray-wall = Hay un muro entre la { $one } y la { $other }, que no se tocan.
board-warp-to-itself = El portal de la { $place } lleva a su propia casilla.
board-warp-off-lane = El portal de la { $one } a la { $other } no está alineado con un carril de su puente.
board-dot-on-hole = El punto { $label } de la { $place } está sobre un hueco.
board-dot-on-bridge = El punto { $label } de la { $place } está sobre un puente.
board-dot-on-dot = El punto { $label } de la { $place } está sobre otro punto.
board-no-step = Ninguna tubería puede pasar de la { $one } a la { $other }.
board-not-corner = { $key }: un vértice es [x, y] con números enteros de { NUMBER($most, useGrouping: 0) } como máximo, no { $given }. Escala el dibujo y redondea.
board-many-polygons = El tablero tiene { NUMBER($count, useGrouping: 0) } polígonos; el máximo admitido es { NUMBER($most, useGrouping: 0) }.
board-corner-count = { $key } tiene { $count } vértices; una celda tiene de 3 a { $most }.
board-many-corners = Los polígonos tienen { NUMBER($count, useGrouping: 0) } vértices en total; el máximo admitido es { NUMBER($most, useGrouping: 0) }.
board-polygons-size = Un tablero de { $count } polígonos tiene ancho { $count } y alto 1, no { $width } y { $height }.
board-polygons-key = Un tablero de polígonos no puede tener "{ $key }".
board-cell-flat = La celda { $cell } no tiene área: necesita tres vértices no alineados.
board-cell-tangled = La celda { $cell } se cruza o se toca a sí misma: indica sus vértices en orden, siguiendo el contorno.
board-cell-thin = La celda { $cell } es demasiado estrecha para un punto.
board-cell-small = La celda { $cell } es, al lado de las demás, demasiado pequeña para un punto.
board-overlap = Las celdas { $cell } y { $other } se superponen.
board-near-miss = El vértice { $corner } de la celda { $cell } está sobre el contorno de la celda { $other }, o casi. Las celdas que se tocan deben indicar los mismos vértices.

## book

book-title = Puzles de Flowlink
book-one-tier =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } puzle de nivel { $tier }
       *[other] { NUMBER($count, useGrouping: 0) } puzles de nivel { $tier }
    }
book-many-tiers = { NUMBER($count, useGrouping: 0) } puzles, del nivel { $easiest } al { $hardest }
book-how-to-play = Cómo jugar
book-solutions = Soluciones
book-all-puzzles = Puzles
book-notes = Notas
book-puzzle = puzle { NUMBER($first, useGrouping: 0) }
book-puzzles = puzles { NUMBER($first, useGrouping: 0) } a { NUMBER($last, useGrouping: 0) }
book-page = página { NUMBER($page, useGrouping: 0) }
book-page-title = Página { NUMBER($page, useGrouping: 0) }
book-caption = { CAP($tier) } · { $size }
book-caption-short = { CAP($tier) }
book-size = { $width }×{ $height }
book-rule-colour = Une cada pareja de puntos iguales con una línea. La línea pasa de celda en celda por un lado común.
book-rule-numbers = Une cada pareja de números iguales con una línea. La línea pasa de celda en celda por un lado común.
book-rule-apart = Las líneas nunca se ramifican ni comparten celda.
book-rule-apart-but-bridges = Las líneas nunca se ramifican ni comparten celda, salvo en un puente.
book-rule-fill = Hay que usar todas las celdas.
book-rule-fill-mostly = Hay que usar todas las celdas, pero en los puzles marcados con * pueden quedar celdas vacías.
book-rule-no-fill = Pueden quedar celdas vacías.
book-rule-walls = Ninguna línea cruza un borde grueso, sea un muro o el contorno de un hueco.
book-rule-bridges = Una celda con dos barandillas es un puente: las líneas pasan rectas por encima o por debajo, sin girar.
book-rule-bridges-filled = Una celda con dos barandillas es un puente: las líneas pasan rectas por encima o por debajo, sin girar. Si hay que usar todas las celdas, también todos sus carriles.
book-rule-warps = La línea que sale por una flecha vuelve por la del otro extremo de su fila o columna, o por la que lleva el mismo número pequeño.
book-rule-corners = Tengan la forma que tengan, las celdas que solo se tocan en una esquina no son vecinas.
book-rule-unique = Cada puzle tiene exactamente una solución.
book-unfit-impossible = { $board } no tiene solución, así que se omite.
book-unfit-ambiguous = { $board } tiene más de una solución, así que se omite.
book-unfit-unproven = No se demostró a tiempo que { $board } tenga solución única, así que se omite.
book-unfit-late = No se midió a tiempo la dificultad de { $board }, así que se omite.
book-repeated = { $board } es el mismo puzle que { $first }, así que se omite.
book-empty = No hay ningún tablero para el libro.
book-long-title = El título tiene { NUMBER($count, useGrouping: 0) } caracteres; el máximo es { $most }.
book-long-author = El nombre del autor tiene { NUMBER($count, useGrouping: 0) } caracteres; el máximo es { $most }.
book-long-copyright = La página legal tiene { NUMBER($count, useGrouping: 0) } caracteres; el máximo es { $most }.
book-tall-copyright = La página legal tiene más líneas de las que caben.
book-bad-page = La página es { $names }, o un tamaño como 6x9in o 170x240mm, no { $given }.
book-bad-page-size = Los lados de la página deben medir de 100 a 1200 mm (de 4 a 47 in), no { $given }.
book-cramped = Las celdas más pequeñas miden { NUMBER($mm, minimumFractionDigits: 1) } mm de ancho. Tendrán más espacio con una página mayor o con menos puzles por página.
book-small-type = La letra más pequeña es de { NUMBER($points, minimumFractionDigits: 1) } pt, y la impresión bajo demanda exige 7. Tendrá más espacio con una página mayor.
book-thin = Este libro tiene { $count } páginas, y la impresión bajo demanda exige { $least }. Añade puzles para poder encuadernarlo.
book-bad-font = No se puede usar la fuente { $file }; debe ser un archivo TrueType. ({ $cause })
book-needs-shaping = No se puede componer «{ $text }» en este PDF por su carácter { $code }: las escrituras ligadas o de derecha a izquierda necesitan un navegador. La página Crear del sitio imprime libros en cualquier escritura.
book-no-letter = No se encontró ninguna fuente con «{ $letter }» ({ $code }), que hace falta para «{ $text }». Indica una fuente TrueType que lo tenga con --font FILE.ttf (font= en Python): por ejemplo, IPAexGothic para el japonés o WenQuanYi Micro Hei para el chino. Noto Sans CJK no es TrueType.
book-refused = Tablero { NUMBER($number, useGrouping: 0) }: { $problem }
book-refused-named = Tablero { NUMBER($number, useGrouping: 0) } ({ $name }): { $problem }

## certificate

certificate-rating = { CAP($tier) } · { $score }/100
certificate-rating-technique = { CAP($tier) }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { CAP($tier) }<spare> · { $score }/100</spare> · Solo lo básico
certificate-unique = Solución única
certificate-unique-fair = <spare>Solución única · </spare>Sin adivinar
certificate-impossible = Sin solución
certificate-several = Más de una solución
certificate-none = Sin certificado
certificate-checking = Revisando el tablero…
certificate-title = Este tablero
certificate-score = { CAP($tier) }: { $score } de 100
certificate-score-why = Medido en este tablero, frente a otros de su tamaño. <link>Cómo se mide la dificultad</link>
certificate-unique-why = Una búsqueda completa demostró que no hay otra.
certificate-unique-why-no-fill = Una búsqueda completa demostró que no hay otra, ni siquiera si pueden quedar casillas vacías.
certificate-fair = Sin adivinar
certificate-fair-why = Cada jugada se deduce con una técnica, sin suposiciones largas. Las pistas las dan una a una.
certificate-what-if = Requiere una suposición larga
certificate-what-if-why = En algún momento hay que suponer una jugada y seguirla un buen rato.
certificate-trial = Puede requerir ensayo y error
certificate-trial-why = Las técnicas de las pistas no bastan para terminar este tablero.
certificate-basic = Bastan las técnicas básicas
certificate-basic-why = Su puntuación cuenta los desvíos que ofrece. Ninguna jugada requiere una técnica avanzada.
certificate-hardest = Técnica más difícil: { $technique }
certificate-hardest-why = { $idea } <link>Ver la lección</link>
certificate-not = Sin certificar
certificate-checking-why = Este tablero aún se está revisando.
certificate-failed-why = No se pudo revisar este tablero. { $reason }
certificate-doubt = Si algo de esto te parece falso, copia un informe y envíalo a quien administre este sitio. Incluye el tablero y tus tuberías.
certificate-copy = Copiar informe
certificate-copied = Informe copiado.
certificate-report =
    Informe de certificado de Flowlink
    Tablero: { $board }
    Se afirma: { $claimed }
    Mis tuberías: { $pipes }
    Navegador: { $browser }
    Lo que parece falso:{ " " }

## coach

coach-unit-square =
    { $form ->
        [plural] casillas
       *[singular] casilla
    }
coach-unit-cell =
    { $form ->
        [plural] celdas
       *[singular] celda
    }
coach-pair =
    { $form ->
        [de] del { $colour }
        [a] al { $colour }
        [m] { $colour }
        [f] { FORM($colour, "f") }
       *[other] el { $colour }
    }
coach-pair-with-label =
    { $form ->
        [de] del { $colour } { $label }
        [a] al { $colour } { $label }
        [m] { $colour } { $label }
        [f] { FORM($colour, "f") } { $label }
       *[other] el { $colour } { $label }
    }
coach-pair-by-label =
    { $form ->
        [de] de la tubería { $label }
        [a] a la tubería { $label }
        [m] { $label }
        [f] { $label }
       *[other] la tubería { $label }
    }
coach-a-pipe =
    { $form ->
        [de] de una tubería
        [a] a una tubería
       *[other] una tubería
    }
coach-the-pipe =
    { $form ->
        [de] de la tubería
        [a] a la tubería
       *[other] la tubería
    }
coach-this-pipe =
    { $form ->
        [de] de esta tubería
        [a] a esta tubería
       *[other] esta tubería
    }
coach-pipe-through = la tubería que pasa por { $square }
coach-end = este extremo { FORM($pair, "de") }
coach-end-at = el extremo { FORM($pair, "de") } en la { $place }
coach-loose-end = este extremo suelto
coach-loose-end-at = el extremo suelto de la { $place }
coach-square-this = esta { $unit }
coach-square-marked = la { $unit } marcada
coach-square-each = cada { $unit } marcada
coach-square-faulty = la { $unit } con «!»
coach-square-shaded = la { $unit } sombreada
coach-square-ring = la casilla del círculo rojo
coach-square-corner = esta esquina
coach-square-at = la { $unit } de la { $place }
coach-area = la zona sombreada
coach-area-at = la zona de { $count } { FORM($unit, "plural") } de la { $place }
coach-obstacle-colour = otro color
coach-obstacle-loop = un bucle
coach-obstacle-dead-end = un callejón sin salida
coach-obstacle-mark = una de tus marcas
coach-obstacle-taken = una { $unit } que otra tubería necesita
coach-look = Mira { $spot }.
coach-wait = { CAP($pair) } tiene que esperar.
coach-one-way = { CAP($end) } solo tiene un camino.
coach-one-way-left = { CAP($end) } solo tiene un camino. Cualquier otro topa con { OR($obstacles) }.
coach-one-way-each = Cada extremo señalado tiene un solo camino.
coach-corner = { CAP($square) } debe llenarse y solo tiene dos lados libres, así que una tubería usa ambos.
coach-bridge = Hay que llenar todos los carriles de un puente, y en él no se puede girar.
coach-bridge-at = Hay que llenar todos los carriles del puente de la { $place }, y en él no se puede girar.
coach-nook = A { $square } solo le quedan dos lados libres, así que { $pipe } debe llenarla.
coach-touches = { CAP($end) } toca su otro extremo, y ninguna tubería va pegada a sí misma, así que se unen.
coach-touches-soon = { CAP($end) } pronto tocaría su otro extremo, y ninguna tubería va pegada a sí misma, así que se unen.
coach-bends-too = En { $square } debe haber una curva. La { $unit } interior no puede unirse a ella sin un giro en U, así que también gira.
coach-other-sides = { CAP($square) } no puede unirse a la tubería vecina sin un giro en U, así que usa sus otros dos lados.
coach-hug = Los dos extremos { FORM($pair, "de") } tocan un mismo muro (las tuberías cuentan como muro), sin otro extremo en medio. Un rodeo aislaría { FORM($unit, "plural") }, así que la tubería casi siempre sigue el muro.
coach-suppose = Supón que { $pipe } va por aquí.
coach-suppose-bend = Supón que { $pipe } gira así.
coach-suppose-ways = Supón que { $pipe } va { $ways }.
coach-suppose-unused = Supón que por aquí no pasa ninguna tubería.
coach-suppose-unused-at = Supón que ninguna tubería va { $ways } desde la { $place }.
coach-suppose-as-drawn = Supón que la tubería se queda como está.
coach-further = Mira más adelante.
coach-forces =
    { $count ->
        [one] Eso forzaría una jugada.
       *[other] Eso forzaría más jugadas.
    }
coach-forces-bend = Eso forzaría una curva.
coach-forces-bends = Las curvas se encadenarían en diagonal.
coach-runs-into = Toparía con { $obstacle }.
coach-alongside = La tubería iría pegada a sí misma.
coach-u-turn = La tubería iría pegada a sí misma. Solo queda un camino.
coach-alongside-shown = La tubería iría pegada a sí misma donde se tocan las { FORM($unit, "plural") } rojas.
coach-loop = Eso cerraría un bucle.
coach-clash = Eso uniría dos colores.
coach-stuck = La tubería quedaría atrapada.
coach-no-way-through =
    { $but ->
        [u-turn] Solo se podría pasar por { $square } con un giro en U.
        [loop] Solo se podría pasar por { $square } cerrando un bucle.
       *[none] No habría forma de pasar por { $square }.
    }
coach-no-way-out =
    { $but ->
        [u-turn] { CAP($pipe) } solo podría salir de { $square } con un giro en U.
        [loop] { CAP($pipe) } solo podría salir de { $square } cerrando un bucle.
       *[none] { CAP($pipe) } no podría salir de { $square }.
    }
coach-no-dot-one-way =
    { $clash ->
        [true] El único camino por { $square } uniría dos colores. Ahí solo cabría un punto.
       *[false] El único camino por { $square } volvería sobre sí mismo. Ahí solo cabría un punto.
    }
coach-no-dot-no-way =
    { $clash ->
        [true] Ninguna tubería pasaría por { $square } sin girar en U o topar con otro color. Ahí solo cabría un punto.
       *[false] Ninguna tubería pasaría por { $square } sin girar en U dentro de esa curva. Ahí solo cabría un punto.
    }
coach-no-dot-nested =
    { $clash ->
        [true] Las curvas se encadenarían en diagonal, pero la última, en { $square }, uniría dos colores. Ahí solo cabría un punto.
       *[false] Las curvas se encadenarían en diagonal, pero la última, en { $square }, no tiene espacio. Ahí solo cabría un punto.
    }
coach-cut-off = Los dos extremos { FORM($pair, "de") } quedarían incomunicados.
coach-sealed = { CAP($area) } quedaría aislada: ninguna pareja podría entrar y salir.
coach-sealed-odd = { CAP($area) } tendría un número impar de extremos ({ $count }), y los extremos se unen de dos en dos.
coach-sealed-twice = Habría dos zonas separadas que solo { $pair } puede llenar.
coach-sealed-pocket = { CAP($area) } tendría una sola entrada: una tubería podría entrar, pero no salir.
coach-sealed-one-way =
    { $count ->
        [one] { CAP($area) } tendría entrada pero no salida, pues { $pairs } no llega por ahí a su otro extremo.
       *[other] { CAP($area) } tendría entrada pero no salida, pues { $pairs } no llegan por ahí a sus otros extremos.
    }
coach-chokepoint = { CAP($pairs) } necesitarían a la vez { $square }.
coach-cross = { CAP($pairs) } se cruzarían, pues sus extremos se alternarían por el borde dorado.
coach-cross-spoken = { CAP($pairs) } se cruzarían, pues sus extremos se alternarían por el borde de la zona libre.
coach-gap = Por una abertura de { $width } { FORM($unit, "plural") } tendrían que pasar { $count } parejas.
coach-gap-at = Por una abertura de { $width } { FORM($unit, "plural") }, en la { $place }, tendrían que pasar { $count } parejas.
coach-shades = En { $area }, las { FORM($unit, "plural") } claras sumarían { $light } y las oscuras { $dark } (un extremo vale la mitad), y las tuberías las alternan.
coach-all-fail = Todos los caminos mostrados fallan.
coach-all-fail-spoken = Todos los demás caminos fallan.
coach-all-lack-dots = Cualquier otro camino que tome { $pipe } inicia una diagonal de curvas, una dentro de otra, sin un punto que la termine.
coach-no-choice = Así que { $pipe } no tiene elección.
coach-then-same = Más adelante pasa lo mismo.
coach-then-repeats = Luego la idea se repite.
coach-then-more = El camino correcto fuerza más pasos.
coach-then-forced = Siguen pasos forzados.
coach-draw-along = Traza { $pair } junto al muro.
coach-finish = Completa { $pairs }.
coach-extend = Alarga { $pairs }.
coach-extend-and-draw =
    { $count ->
        [one] Alarga { $pairs }, y traza este tramo.
       *[other] Alarga { $pairs }, y traza estos tramos.
    }
coach-draw =
    { $count ->
        [one] Traza este tramo. Su color se sabrá después.
       *[other] Traza estos tramos. Sus colores se sabrán después.
    }
coach-leg =
    { $count ->
        [1] un paso { $way }
       *[other] { $count } pasos { $way }
    }
coach-route = Desde la { $place }, lleva { $pipe } { $last }.
coach-route-turning = Desde la { $place }, lleva { $pipe } { JOIN($legs, ", ") } y luego { $last }.
coach-note-fill = El solucionador demostró que la solución llena el tablero.
coach-note-tight = El solucionador demostró que aquí ninguna tubería va pegada a sí misma.
coach-note-fill-tight = El solucionador demostró que la solución llena el tablero y que ninguna tubería va pegada a sí misma.
coach-note-thumb = Es una regla práctica, no una demostración. Aquí el solucionador la confirma.
coach-wrong = { CAP($pipe) } se desvía aquí.
coach-wrong-at = { CAP($pipe) } se desvía en la { $place }.
coach-take-back = Recorta { $pipe } hasta aquí.
coach-take-back-to = Recorta { $pipe } hasta la { $place }.
coach-wrong-from-here = Según el solucionador, va mal a partir de aquí.
coach-goes-elsewhere = La tubería que pasa por { $square } ya va por otro lado.
coach-mark-wrong = Esta marca está mal.
coach-mark-wrong-at = Una marca de la { $place } está mal.
coach-mark-crossed = Una de tus tuberías cruza esta marca, y esa tubería está bien.
coach-mark-remove = Quita la marca.
coach-mark-remove-at = Quita la marca entre la { $place } y la { $other }.

## colour

colour-red =
    { $form ->
        [f] roja
       *[other] rojo
    }
colour-green = verde
colour-blue = azul
colour-yellow =
    { $form ->
        [f] amarilla
       *[other] amarillo
    }
colour-orange = naranja
colour-cyan = cian
colour-magenta = magenta
colour-maroon = granate
colour-purple =
    { $form ->
        [f] morada
       *[other] morado
    }
colour-white =
    { $form ->
        [f] blanca
       *[other] blanco
    }
colour-grey = gris
colour-lime = verde lima
colour-tan = beige
colour-dark-blue = azul oscuro
colour-teal = verde azulado
colour-pink = rosa
colour-brown = marrón
colour-olive = verde oliva
colour-cream = crema
colour-light-green = verde claro
colour-light-blue = azul claro
colour-lilac = lila

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, pueden quedar casillas vacías)
command-another = Otra solución:
command-try-no-fill = Las parejas se pueden unir si se permiten casillas vacías, como en Numberlink: prueba --no-fill.
command-still-proving = Resuelto; se sigue buscando una segunda solución. --first lo omite y --timeout lo limita.
command-cases = Casos descartados
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }, sin demostrar] { $text }
    }
command-stage-where = Dónde:
command-stage-why = Por qué:
command-stage-move = Jugada:
command-pair = { $label } une las celdas { NUMBER($one, useGrouping: 0) } y { NUMBER($other, useGrouping: 0) }
command-pipe = { $label } une las celdas { NUMBER($one, useGrouping: 0) } y { NUMBER($other, useGrouping: 0) }: { $cells }
command-walls = Muros: { $walls }
command-book =
    { $count ->
        [one] { $file }: { NUMBER($count, useGrouping: 0) } puzle en { NUMBER($pages, useGrouping: 0) } páginas
       *[other] { $file }: { NUMBER($count, useGrouping: 0) } puzles en { NUMBER($pages, useGrouping: 0) } páginas
    }

## compare

compare-title = Comparar motores
compare-goal = Objetivo
compare-prove = Demostrar
compare-solve = Solo resolver
compare-limits = Tiempo límite por motor
compare-limit = { $seconds } s
compare-cancel = Cancelar
compare-again = Repetir
compare-python = Cargando Python
compare-now-loading = Cargando { $engine }…
compare-now-running = Ejecutando { $engine }…
compare-scales = Las barras son logarítmicas. Cada motor cuenta su propio tipo de paso.
compare-scales-and-load = Las barras son logarítmicas. Cada motor cuenta su propio tipo de paso. Antes, Python tardó { $time } en cargar.
compare-about-core = Barrido y demostración, en C
compare-about-grow = Menos opciones primero, en C
compare-about-pysat = SAT, con CaDiCaL
compare-about-cdcl = SAT, en Python puro
compare-about-astar = Tuberías cortas primero, en Python
compare-solving = Cálculo
compare-steps = Pasos
compare-loading = Carga
compare-state-waiting = En espera
compare-state-loading = Cargando
compare-state-running = En curso
compare-state-cancelled = Cancelado
compare-failed = No se ejecutó
compare-solved = Resuelto
compare-spent-core =
    { $steps ->
        [one] { $figure } ciclo
       *[other] { $figure } ciclos
    }
compare-spent-grow =
    { $steps ->
        [one] { $figure } ciclo
       *[other] { $figure } ciclos
    }
compare-spent-pysat =
    { $steps ->
        [one] { $figure } conflicto
       *[other] { $figure } conflictos
    }
compare-spent-cdcl =
    { $steps ->
        [one] { $figure } conflicto
       *[other] { $figure } conflictos
    }
compare-spent-astar =
    { $steps ->
        [one] { $figure } ruta
       *[other] { $figure } rutas
    }
compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
compare-cancelled = Cancelado.
compare-parity = El test del ajedrez muestra que este tablero no se puede llenar, así que ningún motor tuvo que buscar.
compare-disagree = Los motores no coinciden. Es un error de Flowlink: por favor, informa de este tablero.
compare-none = Ningún motor terminó.
compare-one = Solo terminó { $engine }, en { $time }.
compare-some = Terminaron { $count } de los { $total } motores, y coinciden. El más rápido fue { $engine }, con { $time }.
compare-all = Terminaron los { $total } motores, y coinciden. El más rápido fue { $engine }, con { $time }.

## daily

daily-track-gentle = Suave
daily-track-classic = Clásico
daily-track-variant = Variante
daily-track-label = Diario
daily-choose = { $track }: elige un reto diario
daily-today = Reto de hoy
daily-todays = Retos de hoy
daily-of-year = Diario · { $year }
daily-countdown =
    { $hours ->
        [0] Otro en { $minutes } min
       *[other] Otro en { $hours } h
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } con { $kind }
daily-basic = { $board }, solo lo básico
daily-streak-label =
    { $count ->
        [one] Racha: { $count } día. Calendario
       *[other] Racha: { $count } días. Calendario
    }
daily-next-today = Ir al de hoy
daily-next-gentle = Ir al suave
daily-next-classic = Ir al clásico
daily-next-variant = Ir a la variante
daily-next-free = Ir a juego libre
daily-changed = Cambió la fecha y, con ella, el reto diario.
daily-play-it = Jugar
daily-play-today = Jugar el de hoy
daily-no-track = Ese reto no existe
daily-no-track-why = No existe la serie «{ $asked }». Elige entre { JOIN($tracks, ", ") }.
daily-not-yet = Aún no hay puzle
daily-opens = Se abre el { $date }.
daily-not-a-date = «{ $asked }» no es una fecha como { $example }.
daily-par = Meta estimada: { $par }
daily-par-under = Por debajo de la meta estimada de { $par }
daily-par-short = Meta ≈ { $par }
daily-par-about = La meta se estima por el razonamiento que exige el tablero, no por los tiempos de otros jugadores.
daily-with-par = { $board } · meta ≈ { $par }
daily-beat-short = Bate { $theirs }
daily-beat =
    { $hints ->
        [0] Un amigo lo resolvió en { $theirs }. ¿Puedes superarlo?
        [one] Un amigo lo resolvió en { $theirs }, con { $hints } pista. ¿Puedes superarlo?
       *[other] Un amigo lo resolvió en { $theirs }, con { $hints } pistas. ¿Puedes superarlo?
    }
daily-beat-ahead = Tu { $yours } supera el { $theirs } de tu amigo
daily-beat-level = Empate con tu amigo: { $theirs }
daily-beat-behind = El { $theirs } de tu amigo supera tu { $yours }
daily-beat-void = Tu amigo tardó { $theirs }
daily-result = Tu resultado
daily-result-save = Guardar
daily-result-copy = Copiar texto
daily-result-send = Enviar
daily-share-beat = Supera mi tiempo: { $link }
daily-share = Compartir
daily-share-title =
    { $track ->
        [gentle] Reto suave de Flowlink, { $date }
        [variant] Reto variante de Flowlink, { $date }
       *[classic] Reto diario de Flowlink, { $date }
    }
daily-share-perfect = { $size } { CAP($tier) } · ⭐ Perfecto
daily-share-solved = { $size } { CAP($tier) } · ✅ Resuelto
daily-share-run = 🔥 { $count } días seguidos
daily-share-copied = Resultado copiado. No revela nada.
daily-calendar = Calendario
daily-calendar-gentle = Retos suaves
daily-calendar-classic = Retos clásicos
daily-calendar-variant = Retos variantes
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-current = Racha
daily-longest = Mejor racha
daily-solved = Resueltos
daily-day = { $date }, { $mark }
daily-day-late = { $date }, { $mark }, en un día posterior
daily-rule = La racha cuenta cada reto resuelto en su día, salvo que se haya mostrado la solución.
daily-about-gentle = Son pequeños y llevan uno o dos minutos.
daily-about-classic = El más pequeño es el del lunes, y el más grande, el del domingo.
daily-about-variant = Se turnan puentes, muros, portales, huecos y hexágonos.
daily-times = Tus tiempos
daily-times-none =
    { $track ->
        [gentle] Resuelve un reto suave y tu tiempo se guardará aquí.
        [variant] Resuelve un reto variante y tu tiempo se guardará aquí.
       *[classic] Resuelve un reto clásico y tu tiempo se guardará aquí.
    }
daily-times-best = Mejor
daily-times-typical = Habitual
daily-times-hollow = Una barra hueca es una partida con ayuda, que no marca récord.

## diagnosis

diagnosis-undecided = No se encontró una solución a tiempo, pero puede haberla.
diagnosis-one =
    { $exact ->
        [false] Hay al menos 1 solución.
       *[true] Hay exactamente 1 solución.
    }
diagnosis-several =
    { $exact ->
        [false] Hay al menos { $count } soluciones, y todas comparten { $links }.
       *[true] Hay exactamente { $count } soluciones, y todas comparten { $links }.
    }
diagnosis-links =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } conexión
       *[other] { NUMBER($count, useGrouping: 0) } conexiones
    }
diagnosis-links-at-least =
    { $count ->
        [one] al menos { NUMBER($count, useGrouping: 0) } conexión
       *[other] al menos { NUMBER($count, useGrouping: 0) } conexiones
    }
diagnosis-only-fill = Se pueden unir todas las parejas, pero no llenando el tablero.
diagnosis-no-cause = No hay solución. El tiempo se agotó antes de hallar la causa.
diagnosis-all-clash =
    { $count ->
        [1] No se puede unir { $labels }.
       *[other] No se pueden unir { $labels } a la vez.
    }
diagnosis-some-clash =
    { $count ->
        [1] No se puede unir { $labels }, ni quitando las demás parejas.
       *[other] No se pueden unir { $labels } a la vez, ni quitando las demás parejas.
    }
diagnosis-maybe-fewer = Se agotó el tiempo, y puede que la causa esté en menos parejas.

## edit

edit-prompt-dot =
    { $placed ->
        [0] Toca dos casillas para { $name }.
        [1] Toca el otro extremo de { $name }.
       *[2] Toca una casilla para mover ahí { $name }.
    }
edit-prompt-pipe = Traza una tubería. Sus extremos serán puntos.
edit-prompt-hole = Toca casillas para quitarlas o reponerlas.
edit-prompt-wall = Toca la línea entre dos casillas, o ambas.
edit-prompt-bridge = Toca una casilla donde se pueda cruzar.
edit-prompt-warp = Toca el borde, o dos casillas para unirlas.
edit-pending-wall = Ahora toca la casilla tras el muro.
edit-pending-warp = Ahora toca el otro extremo del portal.
edit-lacks-bridge = Un tablero de esta forma no tiene puentes.
edit-lacks-warp = Un tablero de esta forma no tiene portales.
edit-blocked-dot-by-hole = Un punto no puede ir en un hueco.
edit-blocked-dot-by-bridge = Un punto no puede ir en un puente.
edit-blocked-hole-by-dot = Un hueco no puede ir en un punto. Quita antes el punto.
edit-blocked-hole-by-bridge = Un hueco no puede ir en un puente. Quita antes el puente.
edit-blocked-hole-by-warp = Un hueco no puede ir en un portal. Quita antes el portal.
edit-blocked-bridge-by-dot = Un puente no puede ir en un punto. Quita antes el punto.
edit-blocked-bridge-by-warp = Un puente no puede ir en un portal. Quita antes el portal.
edit-is-hole = Esa casilla es un hueco.
edit-wall-apart = Un muro va entre dos casillas que se tocan.
edit-warp-touching = Esas casillas ya se tocan.
edit-warp-askew = Un portal debe alinearse con un carril de su puente.
edit-no-dots = Aún no hay puntos. Toca dos casillas por cada color.
edit-lone-dot = { $name }, en la { $place }, no tiene pareja.
edit-lone-dots = { AND($names) } no tienen pareja.
edit-lone-more = { $count } más
edit-aside = No hay espacio para { AND($things) }. Si deshaces el cambio, todo vuelve.
edit-aside-dots =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
edit-aside-holes =
    { $count ->
        [one] { $count } hueco
       *[other] { $count } huecos
    }
edit-aside-walls =
    { $count ->
        [one] { $count } muro
       *[other] { $count } muros
    }
edit-aside-bridges =
    { $count ->
        [one] { $count } puente
       *[other] { $count } puentes
    }
edit-aside-warps =
    { $count ->
        [one] { $count } portal
       *[other] { $count } portales
    }
edit-aside-pipes = parte de las tuberías
edit-colour = Color
edit-swatch =
    { $placed ->
        [0] { $name }, ningún punto colocado
        [1] { $name }, un punto colocado
       *[2] { $name }, ambos puntos colocados
    }
edit-tool = Herramienta
edit-tool-dot = Puntos
edit-tool-pipe = Tuberías
edit-tool-hole = Huecos
edit-tool-wall = Muros
edit-tool-bridge = Puentes
edit-tool-warp = Portales
edit-fill = Llenar todo
edit-shape = { $size }: tamaño y forma
edit-undo = Deshacer
edit-redo = Rehacer
edit-checking = Revisando…
edit-check-failed = No se pudo revisar
edit-more = Más
edit-menu = Tablero
edit-menu-open = Abrir
edit-menu-open-hint = Pega una cuadrícula o un enlace, o elige un archivo
edit-menu-recent = Tableros recientes
edit-menu-recent-hint = Sigue donde lo dejaste
edit-menu-examples = Ejemplos
edit-menu-examples-hint = Un tablero de cada tipo
edit-menu-share = Compartir
edit-menu-share-hint = Enlace, código, archivos e impresión
edit-menu-play = Jugar este tablero
edit-menu-play-hint = Traza tú las tuberías
edit-menu-explain = Explicar
edit-menu-explain-hint = Sigue la lógica paso a paso
edit-menu-compare = Comparar
edit-menu-compare-hint = Prueba cada motor en este tablero
edit-menu-make = Crear puzles
edit-menu-make-hint = Diseña uno, hazlo único, imprime un libro
edit-menu-settings = Ajustes
edit-menu-settings-hint = Motor, límites, sombreado y revisión al editar
edit-menu-clear = Borrar
edit-menu-clear-hint = Quita las tuberías o, si no hay, todo
edit-cleared = Tablero borrado. Deshacer lo recupera.
edit-cleared-pipes = Tuberías borradas; los puntos se quedan.

## embed

embed-open = Abrir en Flowlink
embed-no-puzzle = No se indicó ningún puzle.
embed-reading = Leyendo el puzle…
embed-solving = Resolviendo…
embed-show = Mostrar
embed-puzzle = Puzle
embed-solution = Solución
embed-one-solution = Una solución
embed-another = Otra

## engine

engine-absent = El motor { $engine } no está en esta versión de Flowlink.
engine-failed =
    { $started ->
        [false] El motor { $engine } no pudo iniciarse.
       *[true] El motor { $engine } falló.
    }
engine-failed-because =
    { $started ->
        [false] El motor { $engine } no pudo iniciarse: { $cause }.
       *[true] El motor { $engine } falló: { $cause }.
    }

## fault

fault-path-count = Hay { $paths } recorridos para { $pairs } parejas.
fault-not-joined = El recorrido de { $label } no une sus dos puntos.
fault-off-board = El recorrido de { $label } sale del tablero en la { $place }.
fault-jump = El recorrido de { $label } salta de la { $one } a la { $other }.
fault-wall = El recorrido de { $label } atraviesa un muro en la { $place }.
fault-turn = El recorrido de { $label } gira en el puente de la { $place }.
fault-used-twice = La casilla de la { $place } se usa dos veces.
fault-gap = El tablero no está lleno: el primer vacío está en la { $place }.

## files

files-drop = Suelta un tablero o una captura
files-open-title = Abrir un tablero
files-open = Abrir
files-pick = Elige un archivo o una captura
files-or-drop = o suéltalo aquí
files-box = Tablero como texto o enlace
files-paste = Pega un enlace, JSON o una cuadrícula:
files-help = Flowlink lee cuadrículas de letras y números, CSV, JSON, puzz.link, Penpa+, pzprv3, Janko, ADC y los paquetes de niveles del juego. Nada sale de este dispositivo.
files-reading = Leyendo
files-rule = Regla de relleno
files-own-rule = Según su formato
files-fill = Llenar cada casilla
files-no-fill = Admitir casillas vacías
files-summary =
    { $count ->
        [one] { $size }, { $count } pareja
       *[other] { $size }, { $count } parejas
    }
files-is-this = ¿Es este tu tablero?
files-other-readings = ¿O es uno de estos?
files-nth-reading = Opción { $number }
files-pick-reading = Si ves aquí tu tablero, elígelo.
files-are-these = ¿Son estos tus tableros?
files-guessed = Hubo que adivinarlos a partir del texto. Elige uno para verlo de cerca.
files-leave-out = Omitir
files-pasted = Tableros pegados
files-choose =
    { $count ->
        [one] { $count } tablero. Elige uno.
       *[other] { $count } tableros. Elige uno.
    }
files-not-a-board = No es un tablero
files-earlier = Tableros anteriores
files-later = Tableros siguientes
files-first = Primer tablero mostrado
files-range = <first/> a { NUMBER($last, useGrouping: 0) } de { $total }
files-range-of-many = <first/> a { NUMBER($last, useGrouping: 0) } de muchos
files-gone = Este navegador ya no tiene «{ $name }». Ábrelo de nuevo.
files-share-title = Compartir tablero
files-way = Forma de compartir
files-tab-link = Enlace
files-tab-download = Archivo
files-tab-print = Imprimir
files-link = Enlace
files-mode = Abre el tablero
files-mode-play = Para jugar
files-mode-solve = Con su solución
files-mode-edit = En el editor
files-link-whole = Todo va en el propio enlace. No se sube nada.
files-link-long = Este enlace tiene { $count } caracteres, y algunas apps cortan los enlaces tan largos.
files-link-local = Esta copia está en tu dispositivo, así que los demás tendrán que pegar el enlace en su propio Flowlink.
files-copy-link = Copiar enlace
files-link-copied = Enlace copiado.
files-copy-embed = Copiar código HTML
files-embed-copied = Código para insertar copiado.
files-send = Enviar
files-format = Formato
files-json = JSON
files-text = Texto
files-puzzlink = Enlace de puzz.link
files-puzzlink-visit = Abrir en puzz.link
files-penpa = Enlace de Penpa+
files-penpa-visit = Abrir en Penpa+
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = Dibujo SVG
files-png = Imagen PNG
files-with-solution = Con la solución
files-writing = Escribiendo
files-image = El tablero tal como se guardará
files-content = El texto del archivo
files-copy = Copiar
files-download = Descargar
files-no-png = Este navegador no puede crear el PNG. El dibujo SVG tiene la misma imagen.
files-print = Imprimir
files-print-solution = Imprimir también la solución
files-own-page = En una página aparte
files-print-fill = Une cada pareja. Llena todas las casillas.
files-print-no-fill = Une cada pareja. Pueden quedar casillas vacías.
files-solution = Solución

## format

format-on-line = Línea { NUMBER($line, useGrouping: 0) }: { $problem }
format-how = Escribe una fila por línea, como "R..R", con "." en cada casilla vacía.
format-several = El texto contiene algo más que este tablero. Indica uno cada vez.
format-empty = La entrada está vacía: no contiene ningún tablero.
format-none-found = No se encontró ningún tablero. Línea { NUMBER($line, useGrouping: 0) }: { $problem }
format-unknown = { $text } no es un tablero en ningún formato conocido. { $how }
format-unknown-link = { $text } no es un enlace de puzz.link, pzv.jp, Kanpen, Penpa+ ni Flowlink. Los enlaces nunca se descargan.
format-too-long = La entrada supera los { $megabytes } MB, el máximo que se lee de una vez.
format-binary = Esto no es texto ni una imagen de un tipo que se pueda leer.
format-zip = Esto es una hoja de cálculo, un documento o un archivo zip. Guarda el tablero como CSV o texto sin formato.
format-office = Esto es un archivo de Office. Guarda el tablero como CSV o texto sin formato.
format-rtf = Esto es texto enriquecido (RTF). Guarda el tablero como texto sin formato.
format-pdf = Esto es un PDF. Mejor haz una captura del tablero.
format-gzip = Este archivo está comprimido con gzip. Descomprímelo primero.
format-web-page = Esto es una página web o un dibujo, sin datos de ningún puzle. Prueba con una captura.
format-more = { NUMBER($count, useGrouping: 0) } más
format-once = { $label } aparece una sola vez: { $place }.
format-once-on-line = { $label } aparece una sola vez: { $place } (línea { NUMBER($line, useGrouping: 0) }).
format-often = { $label } aparece { NUMBER($count, useGrouping: 0) } veces: filas { $rows } (columnas { $columns }).
format-often-on-lines = { $label } aparece { NUMBER($count, useGrouping: 0) } veces: filas { $rows } (columnas { $columns }; líneas { $lines }).
format-unpaired = En total, { NUMBER($count, useGrouping: 0) } etiquetas no forman pareja.
format-two-dots = Cada etiqueta necesita exactamente dos puntos.
format-json-unused = La clave { $text } es desconocida y podría cambiar el tablero. Indica la forma con "holes", "walls", "bridges", "warps" o "hex", y pon los demás datos en "meta".
format-json-open-array = La lista JSON no se cierra, así que la entrada puede estar incompleta.
format-json-open = Línea { NUMBER($line, useGrouping: 0) }: el JSON que empieza aquí no se cierra.
format-json-deep = El JSON tiene más de { $most } niveles de anidación, y ningún tablero tiene tantos.
format-json-large = Un valor JSON es mucho mayor que el tablero más grande, de 100x100.
format-json-number = Un número tiene miles de cifras.
format-json-invalid = Línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: no es JSON válido: { $reason } en { $text }.
format-json-quotes = JSON solo admite comillas dobles rectas (").
format-json-comma = JSON no admite una coma tras el último elemento.
format-damaged-link = Este enlace está dañado o incompleto. Vuelve a copiarlo entero.
format-newer-link = Este enlace se creó con una versión más reciente de Flowlink. Actualiza para abrirlo.
format-penpa-damaged = Este enlace de Penpa+ está dañado o incompleto. Vuelve a copiarlo entero.
format-penpa-grid = Este enlace de Penpa+ tiene una cuadrícula de tipo { $text }. Solo se leen las de cuadrados.
format-penpa-shaded = Las casillas oscuras se leyeron como huecos.
format-penpa-marks = Se omitieron marcas de este dibujo de Penpa+, así que sus reglas pueden no ser las habituales.
format-penpa-rules = Este puzle trae sus propias reglas. Se leyó con las habituales, y pueden quedar casillas vacías.
format-penpa-filled = Este puzle trae sus propias reglas. Se leyó con las habituales, y hay que llenar todas las casillas.
format-kanpen = Este enlace de Kanpen debería tener { $height } filas de { $width } casillas. Puede estar incompleto.
format-link-no-size = Este enlace termina antes del tamaño del tablero. Puede estar incompleto.
format-variant = Este puzle indica que usa una variante de las reglas. Se leyó con las habituales.
format-other-kind = Este es un puzle de tipo { $text }, no Numberlink ni Arukone.
format-not-a-size = { $text } aparece donde debería ir el tamaño del tablero.
format-unknown-dot = El punto de la { $place } es un "?", así que no se sabe cuál es su pareja.
format-pzprv3-no-grid = Este archivo pzprv3 termina antes de su cuadrícula.
format-pzprv3-rows = Este archivo pzprv3 debería tener { $height } filas, pero tiene { $count }.
format-pzprv3-row =
    { $count ->
        [one] La línea { NUMBER($line, useGrouping: 0) } tiene { NUMBER($count, useGrouping: 0) } casilla, pero la cuadrícula tiene { $width } de ancho.
       *[other] La línea { NUMBER($line, useGrouping: 0) } tiene { NUMBER($count, useGrouping: 0) } casillas, pero la cuadrícula tiene { $width } de ancho.
    }
format-pzprv3-left-out = Se omitieron las líneas guardadas que se bifurcan o que no salen de un punto.
format-adc-size = { $text } debería tener la forma "SIZE 10X10".
format-adc-layers = Este tablero tiene { $layers } capas, y no se admiten tableros con capas.
format-adc-line = Línea { NUMBER($line, useGrouping: 0) }: { $text } debería tener la forma "LINE#1 (0,0)-(4,2)".
format-adc-outside = Línea { NUMBER($line, useGrouping: 0) }: el punto ({ $x },{ $y }) está fuera del tablero de { $width }x{ $height }.
format-adc-twice = Línea { NUMBER($line, useGrouping: 0) }: LINE#{ $label } aparece dos veces.
format-adc-count = Línea { NUMBER($line, useGrouping: 0) }: LINE_NUM es { NUMBER($promised, useGrouping: 0) }, pero hay { NUMBER($count, useGrouping: 0) } líneas LINE#.
format-janko-kind = Línea { NUMBER($line, useGrouping: 0) }: este es otro tipo de puzle, no Arukone.
format-janko-no-problem = Este puzle de Janko no tiene sección "problem".
format-pack-square = { $part } tiene { $text } donde debería ir una casilla de 0 a { NUMBER($last, useGrouping: 0) }.
format-pack-pipe = La tubería { NUMBER($number, useGrouping: 0) }
format-pack-holes = La lista de huecos
format-pack-bridges = La lista de puentes
format-pack-walls = La lista de muros
format-pack-count = El nivel debería tener { $promised } tuberías, pero indica { NUMBER($count, useGrouping: 0) }.
format-pack-wall = Un muro debe ser dos casillas separadas por "|".
format-pack-wrong = La solución de esta línea es incorrecta, así que puede estar dañada. { $problem }
format-drawing-size = Este dibujo se leyó como { $width }x{ $height }.
format-drawing-warps = Este dibujo no muestra adónde lleva cada portal. Usa el JSON o el enlace del tablero.
format-drawing-stray = Línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: { $text } está fuera de lugar en este dibujo.
format-drawing-gap = Línea { NUMBER($line, useGrouping: 0) }: este dibujo no tiene casilla en la columna { NUMBER($column, useGrouping: 0) }.
format-drawing-unread = { $text } parece un tablero dibujado, pero no se puede leer como tal.
format-answer-stray = La línea de la { $place } no forma parte de ningún recorrido.
format-answer-illegible = Las tuberías de un dibujo no se pueden seguir por portales ni por puentes de hexágonos. Usa JSON.
format-answer-size = La respuesta tiene { NUMBER($width, useGrouping: 0) } de ancho y { NUMBER($height, useGrouping: 0) } de alto, pero el puzle es de { $size }.
format-answer-shared = El punto de la { $place } tiene el color de otra pareja.
format-answer-guess = El puzle al que responde es solo una conjetura, así que la respuesta no se evalúa. Indica también el puzle.
format-answer-none = Este tablero no trae respuesta.
format-cannot-hold = { $format } no admite { $parts }. El JSON y los enlaces para compartir admiten cualquier tablero.
format-without = { $format } guarda este tablero sin { $parts }.
format-unchecked-ambiguous = El enlace no comprueba la respuesta, porque el tablero tiene más de una solución.
format-unchecked-impossible = El enlace no comprueba la respuesta, porque el tablero no tiene solución.
format-unchecked-timeout = El enlace no comprueba la respuesta, porque no se encontró una solución a tiempo.
format-checked-unproven = La comprobación acepta una solución, pero no se demostró a tiempo que sea la única.
format-name-json = JSON
format-name-text = Una cuadrícula de texto
format-name-puzzlink = Un enlace de puzz.link
format-name-penpa = Un enlace de Penpa+
format-name-pzprv3 = Un archivo pzprv3
format-name-adc = Un archivo ADC
format-name-svg = SVG
format-name-dimacs = Una fórmula DIMACS
format-name-share = Un código para compartir
format-part-holes = huecos
format-part-walls = muros
format-part-bridges = puentes
format-part-warps = portales
format-part-polygons = polígonos
format-part-hex = hexágonos
format-part-fill = la regla de llenar todas las casillas
format-part-labels = sus etiquetas
format-part-colours = sus colores
format-part-paths = la solución
format-svg-unnamed = Puzle
format-svg-fill = { $name }, { $size }: llena todas las casillas
format-svg-no-fill = { $name }, { $size }: pueden quedar casillas vacías
format-path-outside = { $key }: la celda { $cell } está fuera del tablero.
format-path-jumps = { $key } salta de { $one } a { $other }.
format-path-loose = { $key } no empieza ni termina en un punto.
format-not-a-solution = Solo se puede excluir una solución. { $problem }
format-large-formula = La fórmula de este tablero tendría más de { $most } cláusulas.

## gallery

gallery-examples = Ejemplos
gallery-first = Para empezar
gallery-big = Grande
gallery-mixed = Mixto
gallery-recents = Tableros recientes
gallery-recent-made = Creado: { $size }
gallery-recent-started = Empezado: { $size }
gallery-recent-opened = Abierto: { $size }
gallery-none = Los tableros que crees o abras se guardarán aquí, con sus tuberías.

## generate

generate-bad-size = Se generan tableros de { $least }x{ $least } a { $most }x{ $most }, no de { $width }x{ $height }.
generate-large-shape = La forma tiene { NUMBER($cells, useGrouping: 0) } celdas; se crean tableros de hasta { $most }.
generate-no-room = No existe ningún { $order }: una tubería ocupa al menos { $cells } celdas, así que solo hay espacio para { $pairs }.
generate-no-image = No existe ningún { $order }: ninguna celda de la forma cae sobre otra.
generate-no-bridge = No existe ningún { $order }: hace falta un tablero con puentes.
generate-odd-pipes = No existe ningún { $order }: para llenarlo hace falta un número impar de tuberías.
generate-even-pipes = No existe ningún { $order }: para llenarlo hace falta un número par de tuberías.
generate-missed = No apareció ningún { $order }; puede que no exista.
generate-missed-tier = No apareció ningún { $order }; puede que no exista. El más cercano es de nivel { $tier }, con una puntuación de { $score }.
generate-late = El tiempo se agotó sin que apareciera ningún { $order }.
generate-board =
    { $kind ->
        [shape] tablero de esta forma
        [cube] cubo de { $size }
        [stack] tablero apilado de { $size }
        [rings] tablero de anillos de { $size }
        [mosaic] mosaico de { $size }
       *[other] tablero de { $size }
    }
generate-board-of-tier = { $board } de nivel { $tier }
generate-board-with = { $board } con { $features }
generate-board-needing = { $board } que requiera «{ $technique }»
generate-with-holes = huecos
generate-with-walls = muros
generate-with-bridges = puentes
generate-with-warps = portales
generate-with-hexes = hexágonos
generate-pairs =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } pareja
       *[other] { NUMBER($count, useGrouping: 0) } parejas
    }
generate-symmetry-half = simetría de media vuelta
generate-symmetry-mirror = simetría de espejo
generate-large-draft = El borrador tiene { NUMBER($cells, useGrouping: 0) } celdas; solo se añaden parejas si tiene hasta { $most }.
generate-nowhere-to-land = Con { $symmetry }, el punto de la { $place } no tiene dónde caer.
generate-unjoinable = No se pueden unir todas las parejas del borrador, y añadir más no lo arregla.
generate-unjoinable-symmetric = No se pueden unir todas las parejas del borrador esquivando los puntos que exige la simetría, y añadir más no lo arregla.
generate-none-added = No aparecieron parejas que dejen el borrador con una sola solución; puede que no existan. Prueba a mover un punto.
generate-none-added-in-time = El tiempo se agotó sin que aparecieran parejas que dejen el borrador con una sola solución.
generate-shape-and-variant = Una forma dada no puede ser además de la variante { $variant }.
generate-shape-and-size = La forma dada es de { $width }x{ $height }, así que omite el tamaño.
generate-has-more-pairs = El borrador ya tiene { $count } parejas, más de { $wanted }.
generate-has-less-room = En el borrador caben { $count } parejas, menos de { $wanted }.
generate-unknown = Valor desconocido de { $name }: { $given }; elige entre { JOIN($choices, ", ") }.
generate-not-whole = { $name } debe ser un número entero a partir de 1, no { $given }.

## guide

guide-title = Guía
guide-about = Las reglas, los controles y el solucionador. Para mejorar en el juego, sigue <a>las lecciones</a>.
guide-contents = Contenido
guide-rules-title = Las reglas
guide-rules =
    <p>Une cada punto con su pareja mediante una tubería. Las tuberías van de casilla en casilla, nunca en diagonal, y no comparten casillas.</p>
    <go>Pruébalo en un primer tablero</go>
    <h3>Con y sin relleno</h3>
    <p>Flow Free añade la <strong>regla de relleno</strong>: toda casilla debe acabar con una tubería. El Numberlink clásico no lo exige. Los mismos puntos pueden tener una solución con una regla y muchas con la otra, así que dile al solucionador cuál usas. Con ambas, una tubería puede ir pegada a sí misma, aunque en un tablero bien hecho no ocurre.</p>
    <fill/>
    <h3>Otros tipos de tablero</h3>
    <kinds/>
guide-playing-title = Cómo jugar
guide-playing =
    <ul>
    <li><strong>Arrastra</strong> desde un punto o desde cualquier parte de una tubería. Retrocede para recogerla. Puedes partir de los dos puntos: las mitades se unen al encontrarse.</li>
    <li><strong>Arrastra desde una casilla vacía</strong> para trazar un tramo cuyo color aún no sabes. Se une a la tubería que llegue a su extremo.</li>
    <li><strong>Toca un punto</strong> para borrar su tubería. Si estaba completa, no cuenta como jugada, ni tampoco volver a trazarla igual.</li>
    <li><strong>Cruzar una tubería la corta.</strong> Reaparece si retrocedes antes de levantar el dedo.</li>
    <li><strong>En un portal</strong>, arrastra fuera del borde, o levanta el dedo y sigue desde la casilla de salida.</li>
    <li><strong>Pellizca</strong> para ampliar un tablero grande, y muévelo con dos dedos.</li>
    <li><strong>Una jugada</strong> es todo lo que trazas de un color antes de cambiar a otro. Con una jugada por pareja y sin ayuda en ese tablero, la partida es <strong>perfecta</strong> y gana una estrella.</li>
    </ul>
    <h3>Notas y pruebas</h3>
    <p><strong>Notas</strong>, bajo el tablero, ofrece tres formas de pensar con el dedo. Ninguna cuenta como ayuda.</p>
    <notes/>
    <h3>Teclas</h3>
    <table>
    <thead><tr><th>Tecla</th><th>En el tablero</th></tr></thead>
    <tbody>
    <tr><th>Flechas</th><td>Mover el cursor, o trazar si llevas una tubería</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>Tomar o soltar una tubería</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>Soltarla sin cambiar nada</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>Retroceder una casilla, o borrar la tubería bajo el cursor</td></tr>
    <tr><th><kbd>N</kbd></th><td>Saltar al siguiente extremo suelto</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>Las seis direcciones en hexágonos</td></tr>
    <tr><th><kbd>X</kbd> y luego una flecha</th><td>Marcar un lado por el que no pasa ninguna tubería</td></tr>
    <tr><th><kbd>J</kbd></th><td>Cruzar un portal</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>Deshacer, rehacer y pista</td></tr>
    </tbody>
    </table>
    <p>Está demostrado que cada tablero del Juego libre, del Diario y del Viaje tiene una sola solución, que se halla con pura lógica. Tus partidas se guardan en este navegador tras cada jugada. El menú de la partida las exporta a un archivo y permite poner letras en las tuberías.</p>
    <go>Jugar un tablero</go>
guide-hints-title = Pistas
guide-hints =
    <p>La pista mira las tuberías que has trazado. Si alguna está mal, te lo dice primero. Si no, busca la siguiente jugada y la da en tres fases, para que pares en cuanto la veas:</p>
    <ol>
    <li><strong>Dónde</strong> mirar.</li>
    <li><strong>Por qué</strong> ahí solo puede pasar una cosa.</li>
    <li><strong>La jugada</strong> en sí.</li>
    </ol>
    <p>Cada jugada lleva el nombre de su técnica y un enlace a su lección.</p>
    <p><strong>Revisar</strong> marca las tuberías que están mal, sin revelar nada más. En la página Resolver, <strong>Explicar</strong> sigue desde tus tuberías hasta el final, jugada a jugada. Si las reglas no bastan en un tablero ajeno, lo dice, y no hace pasar la respuesta por una razón.</p>
    <go>Aprender las técnicas</go>
guide-entering-title = Introducir un nivel
guide-entering =
    <p>¿No te sale un nivel de otro juego? Hay tres formas de traerlo a la página Resolver.</p>
    <h3>Con una captura</h3>
    <p>Elige <strong>Usar captura</strong>, o pega o suelta la imagen. Debe mostrar el tablero entero, sin menús encima; las tuberías que hayas trazado también se leen. Verás cuáles conservar y tendrás una pista para copiar en tu juego. Si el tablero no coincide con tu imagen, elige <strong>¿Mal leído?</strong> y toca la casilla. La imagen nunca sale de tu dispositivo.</p>
    <h3>Tocando</h3>
    <ol>
    <li>Ajusta las filas y las columnas.</li>
    <li>Toca las dos casillas de un color. El siguiente color queda listo. Toca un punto para quitarlo.</li>
    <li>Añade huecos, muros, puentes o portales si el nivel los tiene.</li>
    <li>Elige <strong>Resolver</strong>, o <strong>Dame una pista</strong> si prefieres no ver la respuesta.</li>
    </ol>
    <h3>Pegando</h3>
    <p>Pega un enlace de puzz.link, un archivo de puzle o filas de letras con un «.» en cada casilla vacía:</p>
    <rows/>
    <go>Abrir este tablero en el solucionador</go>
guide-result-title = Entender el resultado
guide-result =
    <table>
    <thead><tr><th>Resultado</th><th>Qué significa</th></tr></thead>
    <tbody>
    <tr><th>Resuelto</th><td>Y está demostrado que es la única solución. Casi todos los niveles publicados acaban así.</td></tr>
    <tr><th>Resuelto, pero hay varias</th><td>Ves dos soluciones y en qué difieren. Mira si falta una pareja o un muro, o si la regla de relleno es otra. Si el tablero coincide con tu nivel, es de los pocos con varias, y sirve cualquiera.</td></tr>
    <tr><th>Resuelto, quizá haya otra</th><td>La respuesta es correcta, pero la búsqueda paró antes de descartar una segunda.</td></tr>
    <tr><th>Sin solución</th><td>Demostrado. Suele haber un punto desplazado una casilla, o falta una pareja. El solucionador marca los arreglos que encuentra: compáralos con tu nivel.</td></tr>
    <tr><th>Aún sin respuesta</th><td>La búsqueda llegó a su límite, así que no se sabe nada. Sube el límite y vuelve a intentarlo.</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = Cómo funciona el solucionador
guide-solver =
    <ol>
    <li><strong>Cuenta.</strong> El test del ajedrez, explicado abajo, descarta muchos tableros mal copiados sin probar ni una tubería.</li>
    <li><strong>Busca una respuesta limpia.</strong> En los niveles publicados ninguna tubería va pegada a sí misma, y un barrido del tablero halla muy rápido una respuesta así.</li>
    <li><strong>Demuestra.</strong> Una búsqueda completa recorre las demás posibilidades, hasta dar con una segunda solución o saber que no la hay.</li>
    <li><strong>Comprueba.</strong> Un código aparte, que solo conoce las reglas, verifica cada respuesta antes de que la veas.</li>
    </ol>
    <p>Todo ocurre en tu dispositivo, y funciona sin conexión tras la primera visita.</p>
    <boards/>
    <h3>Por qué llenar lo complica</h3>
    <p>Una sola pareja es fácil: basta el camino más corto. Pero las parejas compiten por las casillas y, con relleno, la tubería correcta puede dar un largo rodeo cuya razón está al otro lado del tablero. Con relleno o sin él, el puzle es NP-completo: ningún método conocido es rápido en todos los tableros. <strong>Comparar motores</strong>, en la página Resolver, enfrenta otros tres métodos al anterior.</p>
    <detours/>
    <h3>SAT: convertirlo en lógica</h3>
    <p>Cada conexión entre dos casillas es una pregunta de sí o no, igual que cada color de cada casilla. Las reglas se vuelven <strong>cláusulas</strong>: un punto tiene una conexión, las demás casillas dos, y las casillas conectadas comparten color. El solucionador supone algo y sigue lo que eso fuerza. Ante un conflicto <strong>aprende</strong> una cláusula nueva y no repite ese error.</p>
    <sat/>
    <h3>A*: pareja por pareja</h3>
    <p>A* prueba las rutas de una pareja, empezando por las más cortas y guiándose por la distancia que falta. Tras cada casilla <strong>se anticipa</strong>: ¿aún se pueden unir todas las parejas y llenar todas las casillas? Cuando una pareja agota sus rutas, la anterior prueba la siguiente de las suyas.</p>
    <astar/>
    <h3>Crecer: menos opciones primero</h3>
    <p>Todas las tuberías crecen juntas, casilla a casilla, y avanza la que tiene menos opciones. Así, casi todas las jugadas son <strong>forzadas</strong>. Una suposición se retira en cuanto deja un <strong>callejón sin salida</strong> o una <strong>zona aislada</strong>.</p>
    <grow/>
guide-chessboard-title = El test del ajedrez
guide-chessboard =
    <p>Sombrea el tablero como uno de ajedrez. Una tubería alterna casillas claras y oscuras, así que, si sus dos puntos están en claras, cubre una clara de más. Si ambos están en oscuras, cubre una oscura de más; en otro caso, tantas claras como oscuras.</p>
    <p>Para llenar el tablero, esos excesos deben cuadrar: <strong>parejas en claras menos parejas en oscuras es igual a casillas claras menos casillas oscuras.</strong> Un tablero de 5×5 tiene 13 claras y 12 oscuras, así que la diferencia debe ser 1. Si mueves cualquier punto una casilla, deja de cuadrar.</p>
    <count/>
    <p>Pasar el test no significa que haya solución. No se aplica sin relleno, en hexágonos ni cuando un portal une dos casillas del mismo tono.</p>
guide-clear = Borrar
guide-show-me = Mostrar
guide-won = ¡Resuelto!
guide-gaps = Todas las parejas están unidas, pero las casillas marcadas están vacías.
guide-joined = Parejas unidas: { $joined } de { $pairs }.
guide-fill = Regla de relleno
guide-name-fill = Con relleno
guide-caption-fill = El camino corto deja casillas vacías. Solo un camino largo las llena todas.
guide-name-free = Sin relleno
guide-caption-free = Ahora vale cualquier forma de unir las parejas.
guide-kinds = Tipo de tablero
guide-name-holes = Huecos
guide-caption-holes = Un hueco no es parte del tablero. Nada entra en él y no hay que llenarlo.
guide-name-walls = Muros
guide-caption-walls = Ninguna tubería atraviesa un muro.
guide-name-bridges = Puentes
guide-caption-bridges = En un puente, las tuberías se cruzan y siguen rectas. Hay que llenar ambos carriles.
guide-name-warps = Portales
guide-caption-warps = Arrastra fuera del borde por un portal, y la tubería vuelve por el lado opuesto.
guide-name-hexes = Hexág.
guide-caption-hexes = Un hexágono tiene hasta seis vecinos. Lo demás es igual.
guide-two = Dos soluciones
guide-two-first = Solución 1
guide-two-second = Solución 2
guide-two-caption = Este tablero tiene dos soluciones. Difieren en las casillas marcadas.
guide-boards = Tablero por resolver
guide-board = Tablero { $number }
guide-expect = ¿Qué crees que saldrá?
guide-solve = Resolver
guide-solving = Resolviendo…
guide-count = Test del ajedrez
guide-mistyped = Con error
guide-count-wrong = Parejas solo en claras: { $light }. Solo en oscuras: { $dark }. La diferencia es { $difference }, no { $surplus }, así que este tablero no se puede llenar.
guide-corrected = Corregido
guide-count-right = Parejas solo en claras: { $light }. Solo en oscuras: { $dark }. La diferencia es { $difference }, la correcta.
guide-moments = Paso
guide-run = Ejecutar el motor
guide-ran = Recién resuelto en tu dispositivo, con solución única demostrada. Trabajo: { $spent }.
guide-moment-piece = Tramo
guide-told-piece = ¿Tienes clara una curva, pero no su color? Trázala en casillas vacías. Se unirá a la tubería que la alcance.
guide-moment-cross = No pasa
guide-told-cross = Elige «No pasa» y toca entre dos casillas para descartar esa conexión.
guide-moment-trial = Prueba
guide-told-trial = Inicia una prueba para tantear una idea. Sus tuberías salen punteadas. Consérvalas o retíralas todas, jugadas incluidas.
guide-moment-direct = Más corta
guide-told-direct = Hay { $routes } formas de unir estas dos parejas. La más corta deja vacías las casillas marcadas.
guide-moment-detour = Lleno
guide-told-detour = Solo una llena el tablero, y da un largo rodeo.
guide-moment-clauses = Cláusulas
guide-told-clauses = Una esquina vacía necesita dos conexiones y solo tiene dos, así que usa ambas. Aún no se ha supuesto nada.
guide-moment-conflict = Conflicto
guide-told-conflict = Supón que A baja. Ahora C se queda sin conexiones: todas sus vecinas son de otro color.
guide-moment-learn = Aprende
guide-told-learn = El solucionador rastrea el conflicto hasta esa conexión y aprende que no se usa. Así que A debe ir a la izquierda.
guide-moment-loop = Bucle
guide-told-loop = Un bucle suelto cumple todas las cláusulas. Por eso el solucionador añade otra: alguna conexión debe salir de estas casillas.
guide-moment-shortest = Más corta
guide-told-shortest = Esta ruta, la más corta de A, separa los puntos de C, así que se descarta de antemano.
guide-moment-longer = Más larga
guide-told-longer = Esta no separa ninguna pareja, pero nada puede llenar la casilla marcada.
guide-moment-kept = Válida
guide-told-kept = Esta cumple ambas condiciones. Se queda, y le toca a la siguiente pareja.
guide-moment-forced = Forzada
guide-told-forced = B solo tiene una jugada, y luego otra. Eso le deja solo una a C, lo que le deja solo una a A.
guide-moment-dead-end = Sin salida
guide-told-dead-end = Si A baja ahora, la esquina tiene entrada pero no salida. Así que A sigue recto.
guide-moment-stranded = Aislada
guide-told-stranded = Esta ruta no dejaría callejones en la zona marcada, pero ninguna pareja pendiente podría llegar a ella.

## help

help-new-screenshot = Nueva captura
help-misread = ¿Mal leído?
help-edit = Editar
help-menu = Este nivel
help-edit-board = Editar el tablero
help-edit-board-hint = Sus puntos, muros y tamaño
help-draw = Trazar mis tuberías
help-draw-hint = O corregirlas, sin captura
help-play = Jugarlo aquí
help-checking = Tu nivel
help-less-more = Ajustar
help-next = Listo, otra
help-no-pipes = Aún sin tuberías
help-no-pipes-text = Para revisar tus tuberías, trázalas aquí o trae una captura.
help-keep-all = Deja tus tuberías como están.
help-legend = Quita lo punteado. Tócalo para ver por qué.
help-copied-partly = Copiaste una parte.
help-find-them = Busca una pareja incomunicada o una casilla a la que no llegue ninguna tubería.
help-show-one = Ver una
help-then-hint = Una pista
help-amount-mistakes = Tuberías erróneas: ¿cuánto mostrar?
help-amount-mistakes-count = Solo cuántas
help-amount-mistakes-one = Una a una
help-amount-mistakes-all = Todas
help-your-pipes = Tus tuberías
help-your-pipes-text = Arrastra desde un punto, como en tu juego. Toca un punto para borrar su tubería.
help-check = Revisarlas
help-draw-this = Traza esto
help-no-reason = No se halló una razón breve para todo, pero la solución va por aquí.
help-amount-hint = ¿Cuánta ayuda?
help-amount-hint-look = Solo dónde mirar
help-amount-hint-stretch = El siguiente tramo
help-amount-hint-pipe = Una tubería entera
help-colour = Un color que yo elija
help-solution = Toda la solución
help-solution-text = Toca una tubería para verla sola.
help-one-by-one = Una a una
help-next-pipe = Siguiente
help-another = ¿No te sale otro nivel? Trae una nueva captura.
help-idea = Idea { $number } de { $count }
help-why-wrong = Por qué está mal
help-settled = De ahí sale el tramo resaltado, en el que se apoya el siguiente paso. Aún no hay que trazar nada.
help-close-reason = Cerrar
help-next-mistake = Otro error
help-whole-board = Volver al tablero entero
help-the-move = Ver la jugada
help-doubt-none = Sin solución: ¿es tu nivel?
help-doubt-several = Varias soluciones: ¿es tu nivel?
help-correct-board = Corregir tablero
help-anyway = Pedir pista

## hint

hint-name = Pista
hint-close = Cerrar la pista
hint-loading = Preparando. Solo tarda la primera vez.
hint-thinking = Pensando…
hint-try-again = Reintentar
hint-where = Dónde mirar
hint-wrong-turn = Un desvío
hint-stage = Fase { $number } de { $count }
hint-step = { $title } ({ $number }/{ $count })
hint-rule-of-thumb = Regla práctica
hint-why = ¿Por qué?
hint-go-on = Seguir
hint-skip = Saltar
hint-show-me = Mostrar
hint-draw-it = Trazar
hint-take-it-back = Quitar
hint-back = Atrás
hint-lesson = Lección
hint-lesson-on = Lección: { $title }
hint-pick-colour = Elegir color
hint-which-colour = ¿Pista para qué color?
hint-check = Revisar
hint-outcome-right = Vas bien
hint-outcome-wrong = Algo falla
hint-outcome-solved = Resuelto
hint-outcome-impossible = Sin solución
hint-outcome-unknown = No se sabe
hint-wrong-pipe = La tubería marcada en rojo no puede ser parte de una solución.
hint-wrong-cross = Sí pasa una tubería por donde tu cruz tiene un disco rojo.
hint-slip = Puede que un punto esté mal colocado. El solucionador puede buscarlo.
hint-give = Dame una pista
hint-fix = Ayúdame
hint-find-slip = Buscar el error
hint-done = Listo
hint-explain = Explicar
hint-explanation = Explicación
hint-close-explanation = Cerrar la explicación
hint-set-aside = Aquí se omiten tus tuberías erróneas; volverán cuando cierres esto.
hint-previous-step = Paso anterior
hint-next-step = Paso siguiente
hint-slider = Jugada
hint-slider-at = { $number } de { $count }
hint-slider-end = Fin
hint-incomplete = La lógica no basta

## html

html-description = Resuelve, juega y crea puzles de Flow Free y Numberlink, con pistas y la demostración de que la respuesta es única. Funciona sin conexión.
html-preview-title = Flowlink: un puzle nuevo cada día
html-no-script = Flowlink resuelve los tableros en tu dispositivo, así que necesita JavaScript.
html-embed-title = Puzle de Flowlink
html-disk-title = Esta página necesita un servidor web
html-disk-why = Los navegadores no dejan que una página abierta desde el disco cargue los archivos que la acompañan.
html-disk-file = Mejor <a>abre flowlink.html</a>: es todo Flowlink en un archivo y funciona desde el disco.
html-disk-host = O sube esta carpeta a cualquier alojamiento estático, o ejecuta «flowlink serve».

## journey

journey-title = Viaje
journey-level = Nivel { $level }
journey-eyebrow = Capítulo { $chapter } · { $size } { CAP($kind) }
journey-map = Mapa
journey-next-level = Siguiente
journey-next-chapter = Otro capítulo
journey-finished = ¡Terminaste el Viaje!
journey-no-level = Ese nivel no existe
journey-no-level-why = Los niveles van del 1 al { $last }, y «{ $asked }» no es uno de ellos.
journey-see-map = Ver el mapa
journey-start = Empezar
journey-tally = Resueltos: { $solved } de { $all } · Perfectos: { $stars }
journey-complete = ¡Completo! Perfectos: { $stars } de { $all }
journey-bar = Niveles resueltos
journey-progress = Exportar o importar progreso
journey-chapter = Capítulo { $chapter } · { $tier }
journey-chapter-rising = Capítulo { $chapter } · de { $tier } a { $hardest }
journey-chapter-boards = { $size } { CAP($kind) }
journey-stop = Nivel { $level }, { $tier }
journey-stop-marked = Nivel { $level }, { $tier }, { $mark }
journey-stop-rating = { CAP($tier) } · { $score }

## kind

kind-plain = clásico
kind-holes = huecos
kind-walls = muros
kind-bridges = puentes
kind-warps = portales
kind-hexes = hexágonos
kind-cube = cubo
kind-stack = pila
kind-rings = anillos
kind-mosaic = mosaico

## learn

learn-heading = Aprender
learn-guide = Guía
learn-about = Así resuelven los expertos, sin adivinar. Lecciones hechas: { $done } de { $count }.
learn-progress = Lecciones hechas
learn-start-with = Empezar: { $title }
learn-go-on-with = Seguir: { $title }
learn-unknown = No existe la lección «{ $name }».
learn-rules = Las reglas
learn-chapter-0 = De un vistazo
learn-chapter-1 = Buenos hábitos
learn-chapter-2 = Patrones
learn-chapter-3 = Si todo lo demás falla
learn-standing-begun = empezada
learn-standing-done = hecha
learn-standing-mastered = dominada
learn-name = Lección
learn-close = Cerrar la lección
learn-show-me = Mostrar
learn-done = Listo
learn-next-lesson = Otra lección
learn-play = Jugar un puzle
learn-basics-title = Cómo jugar
learn-basics-idea = Une los puntos y llena todas las casillas.
learn-board = Tablero { $number } de { $count }
learn-clear = Borrar
learn-next-board = Siguiente
learn-solved = ¡Resuelto!
learn-know-the-rules = ¡Ya sabes las reglas!
learn-gaps-title = Unido, pero sin llenar
learn-gaps = Las casillas marcadas están vacías, y el tablero solo se resuelve si todas tienen tubería. Arrastra otra vez desde un punto y toma un camino más largo.
learn-first-title-0 = Une los puntos
learn-first-task-0 = Presiona un punto y arrastra por la línea punteada hasta el otro de su color. Luego une la siguiente pareja.
learn-first-moral-0 = Cada pareja tiene su tubería. Las tuberías van de casilla en casilla y nunca se cruzan.
learn-first-title-1 = Llena cada casilla
learn-first-task-1 = No basta con unir las parejas: cada casilla necesita una tubería. Para quitar una, arrastra hacia atrás o toca su punto.
learn-first-moral-1 = Esa es la regla de relleno. El azul tenía un camino corto, pero habría dejado dos casillas vacías.
learn-first-title-2 = Ahora, uno de verdad
learn-first-task-2 = Empieza por las parejas del borde y avanza hacia dentro. Si trazas sobre una tubería, esta se corta.
learn-first-moral-2 = Ese es todo el juego. Las siguientes lecciones enseñan a hallar cada jugada sin adivinar.
learn-the-idea = La idea
learn-next = Seguir
learn-drill = Ejercicio { $number } de { $count }
learn-your-move = Te toca
learn-ask = ¿Por dónde debe ir la tubería? Trázala.
learn-why = ¿Por qué?
learn-why-not = ¿Por qué no?
learn-where = ¿Dónde?
learn-coach = Entrenador
learn-look-here = Mira aquí
learn-now-draw = Ahora traza la jugada
learn-draw-this = Traza esto
learn-follow-through = ¡Sí! Sigue hasta el final
learn-right-too = Eso también está bien
learn-not-this-move = Pero no es la jugada que se pide.
learn-unjudged = No es la jugada que se pide, aunque quizá este tablero la permita.
learn-not-quite = No es así
learn-cuts = Eso choca con una tubería que ya está bien, y dos tuberías no comparten casilla.
learn-no-short-reason = La única solución del tablero no va por ahí, por una razón que lleva muchos pasos.
learn-not-that-way = La única solución del tablero no va por ahí.
learn-try-again = Reintentar
learn-right = ¡Bien!
learn-that-is-it = Esa es la jugada
learn-comes-again = Viste la respuesta, así que este ejercicio volverá a salir.
learn-find-it = Ahora búscala tú en otros tableros.
learn-practise = Practicar
learn-next-drill = Siguiente
learn-complete = ¡Lección completa!
learn-mastered = ¡Dominada, sin errores!
learn-u-turn-title-0 = Un giro en U
learn-u-turn-text-0 = Aquí la tubería verde va pegada a sí misma por las dos casillas marcadas. Ninguna regla lo prohíbe, pero casi nunca lo verás en un puzle publicado. ¿Por qué?
learn-u-turn-title-1 = Da una segunda solución
learn-u-turn-text-1 = El verde podría atajar, y aquí el rojo puede ocupar las dos casillas. Aunque no pudiera, habría otra forma de unir los puntos. Un buen puzle tiene solo una, así que su autor no deja giros en U.
learn-idea-forced-run = No te preguntes por dónde puede ir una tubería, sino por dónde debe. Muros, puntos y tuberías le cierran el paso, y si a un extremo le queda un solo camino, lo toma. Mira de nuevo: el siguiente paso también suele ser forzado.
learn-idea-corner = Por cada casilla vacía pasa una tubería, que entra por un lado y sale por otro. Si solo tiene dos lados libres, como una esquina, debe usar ambos. Puedes trazar ese tramo antes de saber su color.
learn-idea-bridge = En un puente se cruzan dos tuberías y ninguna puede girar. Hay que llenar ambos carriles, así que puedes trazarlos rectos de inmediato, aun sin saber los colores.
learn-idea-follow-neighbour = Cada tubería que trazas es un muro nuevo, con nuevos rincones. Una casilla arrinconada tiene dos lados libres, así que la tubería vecina debe pasar por ella. Así se llena el tablero, capa a capa.
learn-idea-no-u-turn = Por eso, en un buen tablero, una tubería nunca pasa junto a una casilla que ya ocupa. Eso cierra caminos que parecen libres. Antes de que una pista lo use, el solucionador lo demuestra para ese tablero.
learn-idea-hug-the-wall = Si los dos extremos de una pareja tocan un mismo muro, sin otro extremo en medio, síguelo: así dejas más espacio al resto. Las tuberías completas cuentan como muros. Es una regla práctica: casi siempre acierta, pero no es una demostración.
learn-idea-dead-end = Antes de dar un paso, mira qué deja al lado. Una casilla vacía necesita dos accesos, y un extremo de tubería, uno. Si un camino se los quita, toma el otro.
learn-idea-diagonal = La casilla interior de una curva no puede unirse a esta sin girar en U, así que repite la curva. Y así toda la diagonal, hasta dar con un punto. Sin punto en la diagonal, no hay curva.
learn-idea-cut-off = Las tuberías no se cruzan, así que cada una es una barrera. Antes de cerrar un paso, comprueba que las demás parejas aún tengan un camino entre sus extremos.
learn-idea-sealed-area = Una zona vacía solo se llena si algún color puede entrar y volver a salir, y para eso hacen falta sus dos extremos. Nunca aísles casillas que ninguna pareja pueda usar.
learn-idea-chokepoint = A veces, todas las rutas de una pareja pasan por una misma casilla, que queda reservada. Si una jugada hace que dos parejas necesiten la misma, está mal.
learn-idea-which-way-round = Recorre el borde de la zona libre y fíjate en los extremos. Si dos colores se alternan (rojo, azul, rojo, azul), sus tuberías tendrían que cruzarse. La tubería debe pasar por el lado que lo evite.
learn-idea-narrow-gap = Por una abertura de dos casillas pasan dos tuberías, no más. Cuenta las parejas que tienen un extremo a cada lado. Si una jugada no les deja casillas suficientes, está mal.
learn-idea-chessboard = Sombrea el tablero como en ajedrez. Una tubería alterna claras y oscuras, y tiene dos extremos. En una zona cerrada, los tonos deben cuadrar y los extremos, emparejarse. Si no, no se puede llenar.
learn-idea-what-if = Si no ves ningún patrón, elige un lugar con dos caminos y supón uno. Sigue solo las jugadas que fuerza. Si algo falla, el correcto es el otro. En una partida, una prueba te deja trazarlo y retirarlo.

## name

name-dot = { $label } ({ $colour })
name-place =
    { $form ->
        [la] la fila { $row }, columna { $column }
       *[other] fila { $row }, columna { $column }
    }
name-cell =
    { $form ->
        [la] la celda { NUMBER($number, useGrouping: 0) }
       *[other] celda { NUMBER($number, useGrouping: 0) }
    }
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) } celdas
name-path = { $label }: celdas { $cells }

## pack

pack-name = Paquete
pack-untitled = Puzles de Flowlink
pack-place = { $number } de { $total }
pack-number = Tablero { $number }
pack-previous = Tablero anterior
pack-next = Tablero siguiente
pack-browse = Elegir otro tablero de este paquete
pack-share = Compartir
pack-share-title = Compartir paquete
pack-count =
    { $count ->
        [0] Aún sin tableros
        [one] { $count } tablero
       *[other] { $count } tableros
    }
pack-part = El paquete solo tiene los tableros { $first } a { $last } del archivo.
pack-unread = Sin leer: { $count }. { $id }: { $why }
pack-play-all = Jugar como paquete
pack-solved = Resueltos: { $solved } de { $total }
pack-entry = Tablero { $number }, { $size }
pack-entry-marked = Tablero { $number }, { $size }, { $mark }
pack-next-skipped = Siguiente sin resolver
pack-complete = ¡Paquete completo!
pack-tally = Resueltos: { $total } · Perfectos: { $perfect }
pack-see = Ver los tableros
pack-edit = Editar o imprimir
pack-needs-link = Abre otra vez el enlace de este paquete para continuarlo.
pack-heading = Tu paquete
pack-back = Taller
pack-title = Título
pack-blank = Genera puzles, añade un archivo o añade los tuyos desde el taller.
pack-add-file = Añadir archivo
pack-save = Guardar los tableros en un archivo
pack-empty = Vaciar el paquete
pack-book = Libro
pack-book-heading = El libro impreso
pack-tile = { $number } · { $size }
pack-sort = Ordenar por esfuerzo
pack-sorted = Ahora el puzle más fácil va primero.
pack-open = Abrir el tablero { $number }
pack-remove = Quitar el tablero { $number }
pack-move = Mover el tablero { $number }
pack-move-first = Al principio
pack-move-earlier = Uno antes
pack-move-later = Uno después
pack-move-last = Al final
pack-removed =
    { $count ->
        [one] Se quitó { $count } tablero.
       *[other] Se quitaron { $count } tableros.
    }
pack-restored =
    { $count ->
        [one] Se repuso { $count } tablero.
       *[other] Se repusieron { $count } tableros.
    }
pack-read =
    { $count ->
        [one] { $count } tablero nuevo de { $file }.
       *[other] { $count } tableros nuevos de { $file }.
    }
pack-new = Crear otro paquete
pack-set-aside = Tu paquete anterior sigue en «Tus otros paquetes».
pack-others = Tus otros paquetes
pack-others-about = Elige uno y se intercambiará con el de arriba.

## parity

parity-mismatch = Las tuberías no pueden llenar todas las casillas: mira si hay un punto desplazado una casilla.
parity-tally = { $shading }: { $counted }, así que las tuberías deben cubrir { $surplus }.
parity-tally-bridges = { $shading }: { $counted }. Un puente se cubre una vez por carril, lo que suma { $light } a las claras y { $dark } a las oscuras, así que las tuberías deben cubrir { $surplus }.
parity-reach = Pero alternan claras y oscuras, así que, con { $pairs }, siempre cubren { $surplus }.
parity-reach-unwarped = Pero alternan claras y oscuras, así que, con { $pairs }, cubren { $surplus } si no usan ningún portal.
parity-light-warps =
    { $count ->
        [0] Un portal entre dos casillas claras suma una clara, y el tablero no tiene ninguno así.
        [one] Un portal entre dos casillas claras suma una clara, y el tablero solo tiene { $count } portal así.
       *[other] Un portal entre dos casillas claras suma una clara, y el tablero solo tiene { $count } portales así.
    }
parity-dark-warps =
    { $count ->
        [0] Un portal entre dos casillas oscuras suma una oscura, y el tablero no tiene ninguno así.
        [one] Un portal entre dos casillas oscuras suma una oscura, y el tablero solo tiene { $count } portal así.
       *[other] Un portal entre dos casillas oscuras suma una oscura, y el tablero solo tiene { $count } portales así.
    }
parity-chessboard =
    { $whole ->
        [false] Sombrea la zona que rodea la { $place } como en ajedrez, con la casilla superior izquierda clara
       *[true] Sombrea el tablero como en ajedrez, con la casilla superior izquierda clara
    }
parity-from-light =
    { $whole ->
        [false] Sombrea la zona que rodea la { $place } de modo que cada paso de una tubería cambie de tono, con la { $place } en claro
       *[true] Sombrea el tablero de modo que cada paso de una tubería cambie de tono, con la { $place } en claro
    }
parity-from-dark =
    { $whole ->
        [false] Sombrea la zona que rodea la { $place } de modo que cada paso de una tubería cambie de tono, con la { $place } en oscuro
       *[true] Sombrea el tablero de modo que cada paso de una tubería cambie de tono, con la { $place } en oscuro
    }
parity-count =
    hay { $light ->
        [one] { $light } casilla clara
       *[other] { $light } casillas claras
    } y { $dark ->
        [one] { $dark } oscura
       *[other] { $dark } oscuras
    }
parity-pairs =
    { $light ->
        [one] { $light } pareja solo en casillas claras y { $dark } solo en oscuras
       *[other] { $light } parejas solo en casillas claras y { $dark } solo en oscuras
    }
parity-even = tantas casillas claras como oscuras
parity-more-light =
    { $count ->
        [one] { $count } casilla clara más que oscuras
       *[other] { $count } casillas claras más que oscuras
    }
parity-more-dark =
    { $count ->
        [one] { $count } casilla oscura más que claras
       *[other] { $count } casillas oscuras más que claras
    }

## picture

picture-file-heavy = La imagen supera los { $most } MB. Una captura es mucho más pequeña.
picture-file-large = La imagen supera los { $most } megapíxeles. Una captura es mucho más pequeña.
picture-file-long = La imagen es más de { $most } veces más larga que ancha. Recórtala al tablero.
picture-file-unknown = El archivo está dañado o no es una imagen legible. Usa PNG, JPEG o WebP.
picture-file-heic = Aquí no se pueden abrir imágenes HEIC. Guárdala como PNG o JPEG.
picture-file-damaged = El archivo { $format } está dañado o incompleto y no se puede abrir.
picture-no-memory = A este navegador no le queda memoria para la imagen.
picture-refused-no-board = No se encontró ningún tablero. La imagen debe mostrar uno entero, con celdas de al menos 15 píxeles de ancho.
picture-refused-no-pairs = Se encontró una cuadrícula, pero no se pudieron leer parejas de puntos ni de números.
picture-refused-no-dots = No se encontraron parejas de puntos ni de números en esa cuadrícula. Revisa sus esquinas, filas y columnas.
picture-refused-covered = Algo tapa el tablero, como un diálogo o un anuncio. Ciérralo y haz otra captura.
picture-refused-cut-off = El borde de la imagen corta el tablero. Usa una captura que lo muestre entero.
picture-refused-untraced = No se distinguen las celdas o los puntos. Prueba con una imagen más nítida o con menos tuberías.
picture-refused-bridges = Algunas celdas tienen puentes u otras marcas que no se pudieron leer. Introduce este nivel a mano.
picture-refused-warps = El borde del tablero tiene portales que no se pudieron leer. Introduce este nivel a mano.
picture-bad-corners = Las cuatro esquinas deben rodear el tablero sin cruzarse.
picture-places =
    { $more ->
        [0] { JOIN($places, "; ", "la") }
       *[other] { JOIN($places, "; ", "la") } y { $more } más
    }
picture-lone-dots =
    { $count ->
        [one] El punto de { $places } no tiene pareja. Puede que el tablero esté cortado o tapado en parte.
       *[other] Los puntos de { $places } no tienen pareja. Puede que el tablero esté cortado o tapado en parte.
    }
picture-lone-numbers =
    { $count ->
        [one] El número de { $places } no tiene pareja. Puede que el tablero esté cortado o tapado en parte.
       *[other] Los números de { $places } no tienen pareja. Puede que el tablero esté cortado o tapado en parte.
    }
picture-note-none = Tal como se leyó, el tablero no tiene solución. Puede estar cortado, tapado en parte o mal leído.
picture-note-several = Tal como se leyó, el tablero tiene más de una solución. Es raro en un nivel, así que algo puede estar mal leído.
picture-note-unknown = No dio tiempo a comprobar esta lectura mientras se leía la imagen. Compárala con la imagen.
picture-note-unfilled = Tal como se leyó, el tablero no se puede llenar, pero sus tuberías unen todas las parejas, así que se desactivó la regla de relleno. Las casillas vacías podrían ser huecos.
picture-note-fill = Este puzle solo tiene solución única si hay que llenar todas las casillas. Si esa es su regla, activa el relleno (--fill).
picture-note-relabelled = Las marcas impresas se emparejaron, pero no se reconocieron, así que las parejas tienen letras nuevas.
picture-unclear = La imagen no está clara en { $places }.
picture-unclear-chosen = La imagen no está clara en { $places }: se eligió esta lectura porque tiene exactamente una solución.
picture-title-reading = Leyendo la imagen
picture-title-refused = No se puede leer la imagen
picture-preview = Tu imagen
picture-opening = Abriendo
picture-reading = Leyendo
picture-finding = Buscando el tablero…
picture-loading = Cargando el lector…
picture-private = La imagen nunca sale de este dispositivo.
picture-cancel = Cancelar
picture-retry = Reintentar
picture-mark-squares = Marcar casillas
picture-mark-board = Marcar tablero
picture-another = Otra imagen
picture-kept = Tus correcciones de esta imagen se guardan.
picture-resume = Seguir
picture-mark-how = Lleva las cuatro esquinas a las del tablero e indica su tamaño.
picture-back = Atrás
picture-read-grid = Leer cuadrícula
picture-title-marking = Marca el tablero
picture-corner-top-left = Esquina superior izquierda: arrástrala o usa las flechas
picture-corner-top-right = Esquina superior derecha: arrástrala o usa las flechas
picture-corner-bottom-right = Esquina inferior derecha: arrástrala o usa las flechas
picture-corner-bottom-left = Esquina inferior izquierda: arrástrala o usa las flechas
picture-title-review = ¿Es este tu nivel?
picture-board = El tablero leído
picture-pair-list = Las parejas leídas
picture-show-pairs = Parejas
picture-undo = Deshacer
picture-adjust = Ajustar
picture-next-edit = Editar
picture-next-solve = Resolver
picture-next-hint = Pista
picture-next-play = Jugar
picture-count-one = Tiene exactamente una solución.
picture-count-none = No tiene solución: algo puede estar mal leído.
picture-count-several = Tiene más de una solución. Es raro: ¿falta un punto o un muro?
picture-count-by-design = Tiene más de una solución.
picture-count-if-filled = Tiene exactamente una solución si hay que llenar todas las casillas.
picture-use-fill = Usar esa regla
picture-count-unknown = El solucionador no pudo confirmarlo a tiempo.
picture-count-checking = Revisando…
picture-no-dots = No hay puntos.
picture-tap-extra = Toca el que está mal.
picture-no-partner = { $name } no tiene pareja.
picture-many-dots = { $name } tiene { $dots } puntos.
picture-tap-partner =
    { $squares ->
        [false] Toca la celda donde va.
       *[true] Toca la casilla donde va.
    }
picture-tap-first =
    { $squares ->
        [false] Toca una celda para añadir uno.
       *[true] Toca una casilla para añadir uno.
    }
picture-how =
    { $squares ->
        [false] Toca una celda errónea o rehaz una tubería.
       *[true] Toca una casilla errónea o rehaz una tubería.
    }
picture-check-squares =
    { $count ->
        [one] Revisa { $count } casilla marcada con «?».
       *[other] Revisa las { $count } casillas marcadas con «?».
    }
picture-check-cells =
    { $count ->
        [one] Revisa { $count } celda marcada con «?».
       *[other] Revisa las { $count } celdas marcadas con «?».
    }
picture-level =
    { $pairs ->
        [one] { $size }, { $pairs } pareja.
       *[other] { $size }, { $pairs } parejas.
    }
picture-level-played =
    { $size }, { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }, { $pipes ->
        [one] { $pipes } tubería trazada
       *[other] { $pipes } tuberías trazadas
    }.
picture-number =
    { $doubtful ->
        [true] { $label } en la fila { $row }, columna { $column }, dudoso
       *[false] { $label } en la fila { $row }, columna { $column }
    }
picture-tabs = Qué corregir
picture-tab-pipe = Tubería
picture-tab-walls = Muros
picture-no-pipe = Sin tubería
picture-pipe-sides = Viene de
picture-wall-sides = Poner o quitar
picture-pipe-from = Tubería desde el lado { $side }
picture-wall-at = Muro en el lado { $side }
picture-dot-known = Punto { $name }
picture-dot-new = Nuevo punto { $label }
picture-holds-empty = Vacía
picture-holds-hole = Hueco
picture-holds-bridge = Puente
picture-tab-cell =
    { $squares ->
        [false] Celda
       *[true] Casilla
    }
picture-leave =
    { $squares ->
        [false] Dejar esta celda como está
       *[true] Dejar esta casilla como está
    }

## play

play-size = { $width }×{ $height }
play-size-cells =
    { $count ->
        [one] { $count } celda
       *[other] { $count } celdas
    }
play-goal-drag = Arrastra de cada punto a su pareja.
play-goal-bridges = Los puentes se cruzan en recto.
play-goal-warps = Sal por el borde en un portal.
play-goal-fill = Llena cada casilla.
play-goal-no-fill = Pueden quedar casillas vacías.
play-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
play-hints =
    { $count ->
        [0] sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }
play-peeked = solución vista
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = Ya resuelto: { $effort }
play-keys = Teclado: Tab va al tablero, Enter toma una tubería y las flechas trazan.
play-next = Otro puzle
play-size-and-tier = { $size } { CAP($tier) }
play-mark-perfect = perfecto
play-mark-solved = resuelto
play-mark-begun = empezado
play-free = Juego libre
play-free-kind = Juego libre · { CAP($kind) }
play-change = Cambiar
play-new = Otro tablero
play-start = Jugar
play-size-label = Tamaño
play-tier-label = Dificultad
play-kind-label = Tipo
play-needs-label = O una técnica
play-needs-none = Ninguna
play-free-needs = Juego libre · { $technique }
play-nearest = No apareció ningún tablero nuevo de nivel { $wanted } con este tamaño. Este es el más cercano, de nivel { $tier }.
play-none-new = Solo aparecieron tableros que ya te habían tocado. Reinténtalo o elige un tamaño mayor.
play-retry = Reintentar
play-empty = Un tablero vacío
play-making-bar = Creando un tablero
play-making = Creando un tablero…
play-making-ready = Cada uno se verifica y se mide antes.
play-making-loading = Preparando. Solo tarda la primera vez.
play-making-tries =
    { $count ->
        [one] { $count } tablero probado hasta ahora.
       *[other] { $count } tableros probados hasta ahora.
    }
play-kept = Esa partida sigue en «Partidas en curso».
play-go-back = Volver
play-linked = Tu tablero
play-linked-title =
    { $count ->
        [one] { $size } · { $count } pareja
       *[other] { $size } · { $count } parejas
    }
play-reading = Leyendo el tablero…
play-reading-bar = Leyendo
play-unread = Este tablero no se abrió
play-correct = Corregir
play-edit = Editar
play-menu = Partida
play-menu-open = Menú de la partida
play-solution = Ver solución
play-solution-title = ¿Ver la solución?
play-solution-text = Tus tuberías se guardan y puedes volver a ellas, pero este tablero ya no dará estrella ni alargará una racha.
play-solution-slow = Buscando la solución…
play-solver = Abrir en el solucionador
play-share = Compartir tablero
play-games-hint = Retoma una que dejaste
play-another = Jugar otro tablero
play-another-hint = De un archivo, un enlace o una captura
play-book = Crear un paquete
play-book-hint = Para compartir o imprimir como libro
play-settings-title = Ajustes
play-settings-hint = Letras, reloj y sonidos
play-progress-hint = Exportar o importar
play-guide = Cómo jugar
play-letters-title = Letras
play-letters-hint = Para distinguir las parejas sin colores. Los números van en negro sobre blanco, como en papel.
play-letters-none = No
play-letters-dots = Puntos
play-letters-pipes = Tuberías
play-letters-numbers = Números
play-timer = Mostrar el reloj
play-sounds = Sonidos
play-sounds-hint = Tonos suaves al unir y al ganar
play-vibrate = Vibrar
play-vibrate-hint = Al unir una pareja
play-review = Repasar partida
play-review-points =
    { $count ->
        [one] { $count } momento clave
       *[other] { $count } momentos clave
    }
play-review-list = { JOIN($techniques, ", ") }

## practice

practice-strengths = Tus puntos fuertes
practice-weakest = Refuerza: { $title }
practice-unseen = Practica la más olvidada: { $title }
practice-standing-weak = Débil
practice-standing-fair = Mejorando
practice-standing-strong = Fuerte
practice-counts = Aciertos: { $right } · Pistas: { $hints } · Errores: { $mistakes }
practice-about = De partidas, ejercicios y capturas: las últimas { $count } veces de cada técnica. Las más recientes pesan más.
practice-name = Práctica
practice-close = Cerrar la práctica
practice-stage-ringed = Con marca · { $size }
practice-stage-unmarked = Sin marca · { $size }
practice-stage-mixed = Mezcla · { $size }
practice-mixed = Cualquier técnica
practice-find = Busca dónde aplicarla y traza la jugada.
practice-find-any = Esta vez no se dice la técnica. Busca la siguiente jugada y trázala.
practice-not-passed = Cuenta como acierto si la hallas sin ayuda y sin errores.

## progress

progress-title = Tu progreso
progress-import = Importar
progress-export = Exportar
progress-about = Tu trabajo solo se guarda en este navegador, y algunos borran los sitios que llevan tiempo sin visitas. Exporta un archivo con tus partidas, lecciones, tableros, paquetes, correcciones de imágenes y ajustes, para tenerlo a salvo o llevarlo a otro dispositivo. Lo importado se suma a lo que ya hay.
progress-about-ios = Safari borra un sitio tras siete días sin visitas, salvo que esté en tu pantalla de inicio. Exporta primero; luego toca Compartir y «Añadir a pantalla de inicio» (o «Agregar a Inicio»). Allí empieza vacío, así que importa el archivo.
progress-solved =
    Resueltos: { $levels ->
        [one] { $levels } nivel del Viaje
       *[other] { $levels } niveles del Viaje
    }, { $dailies ->
        [one] { $dailies } reto diario
       *[other] { $dailies } retos diarios
    } y { $others ->
        [one] { $others } tablero más
       *[other] { $others } tableros más
    }.
progress-lessons = Lecciones terminadas: { $lessons }.
progress-new-results =
    { $count ->
        [one] Se incorporó { $count } resultado.
       *[other] Se incorporaron { $count } resultados.
    }
progress-new-games =
    { $count ->
        [one] Se incorporó { $count } partida en curso.
       *[other] Se incorporaron { $count } partidas en curso.
    }
progress-new-boards =
    { $count ->
        [one] Se añadió { $count } tablero a Tableros recientes, en la página Resolver.
       *[other] Se añadieron { $count } tableros a Tableros recientes, en la página Resolver.
    }
progress-new-book = Tu paquete ya tiene los puzles del archivo.
progress-new-packs =
    { $count ->
        [one] Se añadió { $count } paquete que has jugado.
       *[other] Se añadieron { $count } paquetes que has jugado.
    }
progress-new-corrections =
    { $count ->
        [one] Se añadieron las correcciones de { $count } imagen, que se aplicarán cuando vuelvas a abrirla.
       *[other] Se añadieron las correcciones de { $count } imágenes, que se aplicarán cuando vuelvas a abrirlas.
    }
progress-new-levels =
    { $count ->
        [one] Se añadió { $count } nivel que no te salía.
       *[other] Se añadieron { $count } niveles que no te salían.
    }
progress-new-settings = Ya se aplican sus ajustes.
progress-new-copies =
    { $count ->
        [one] { $count } elemento tiene dos copias distintas. Se guardan ambas: mira «Otras copias», abajo.
       *[other] { $count } elementos tienen dos copias distintas. Se guardan ambas: mira «Otras copias», abajo.
    }
progress-new-little = Se incorporó el archivo. No tenía resultados, partidas en curso ni tableros tuyos que no estuvieran aquí.
progress-new-none = Todo lo de ese archivo ya estaba aquí.
progress-new-unsaved = Este navegador no pudo guardarlo todo, así que solo durará mientras siga abierta esta pestaña. Conserva el archivo.
progress-refused = No se importó «{ $name }» y no cambió nada. { $reason }
progress-file-large = Es demasiado grande para ser un archivo de progreso de Flowlink.
progress-file-cut = No es un archivo de progreso de Flowlink, o está incompleto.
progress-file-foreign = No es un archivo de progreso de Flowlink.
progress-file-newer = Viene de un Flowlink más reciente. Actualiza este y vuelve a intentarlo.
progress-file-flawed = No tiene un «{ JOIN($place, " › ") }» válido.
progress-no-room = Este navegador no puede guardar las dos copias de algo que difiere. Su almacenamiento está lleno o bloqueado.
progress-copies = Otras copias
progress-copies-about = Elige una y se intercambiará con la copia en uso.
progress-copy-use = Usar esta copia
progress-copy-book =
    { $count ->
        [one] Paquete «{ $title }», { $count } puzle
       *[other] Paquete «{ $title }», { $count } puzles
    }
progress-copy-untitled =
    { $count ->
        [one] Paquete sin título, { $count } puzle
       *[other] Paquete sin título, { $count } puzles
    }
progress-copy-corrections = Correcciones de una imagen, { $width }×{ $height }
progress-copy-in-use = Ahora en uso: { $name }
progress-discard = Descartar
progress-discard-title = ¿Descartar esta copia?
progress-discard-text = La copia en uso se queda como está.
progress-games = Partidas en curso
progress-games-more = Ver más
progress-games-stay = Cada partida sigue aquí hasta que la termines o la reinicies.
progress-games-none = Ninguna por ahora. Las que dejes a medias te esperarán aquí.
progress-games-unlisted =
    { $count ->
        [one] No aparece { $count } partida más antigua, que puedes retomar con el enlace del tablero.
       *[other] No aparecen { $count } partidas más antiguas, que puedes retomar con el enlace del tablero.
    }
progress-game-daily =
    { $track ->
        [gentle] Reto suave, { $date }
        [variant] Reto variante, { $date }
       *[classic] Reto diario, { $date }
    }
progress-game-journey = Viaje, nivel { $level }
progress-game-free = Juego libre, { $tier }, { $kind }
progress-game-details = { $size } · { $percent }% lleno · { $date }
progress-game-lost = El tablero de esta partida no se abrió
progress-advice = Safari olvida tu progreso tras una semana sin entrar. Añade Flowlink a tu pantalla de inicio o exporta el progreso.
progress-advice-how = Cómo

## rating

rating-impossible = El tablero no tiene solución, así que no tiene puntuación.
rating-ambiguous = El tablero tiene más de una solución, así que no tiene puntuación.
rating-unproven = La búsqueda paró antes de demostrar que el tablero tiene exactamente una solución, algo necesario para puntuarlo.
rating-late = El tablero tiene una sola solución, pero el tiempo se agotó antes de puntuarlo.

## repair

repair-added = ¿Olvidaste una pareja?
repair-swapped = ¿No irán { $pair } y { $other } al revés?
repair-moved = ¿No irá { $pair } una casilla { $way }?
repair-moved-two = ¿No irá { $pair } dos casillas { $way }?
repair-moved-round = ¿No irá { $pair } una casilla { $way } y luego una { $then }?
repair-add = Añade puntos en la { $one } y en la { $other }.
repair-swap = Intercambia los puntos de la { $one } y de la { $other }.
repair-move = Mueve el punto de la { $one } a la { $other }.
repair-way-up = más arriba
repair-way-down = más abajo
repair-way-left = a la izquierda
repair-way-right = a la derecha
repair-way-up-left = arriba a la izquierda
repair-way-up-right = arriba a la derecha
repair-way-down-left = abajo a la izquierda
repair-way-down-right = abajo a la derecha

## review

review-name = Repaso
review-close = Cerrar el repaso
review-title = Tu partida
review-none = Esa partida no está para repasarla. Este dispositivo guarda las últimas que ganaste en él.
review-point = Momento clave { $number } de { $count }
review-moment-wrong = Tu primer desvío
review-moment-shown = Aquí se te señaló un error
review-moment-hint = Aquí pediste una pista
review-idea = La idea que servía era «{ $title }». { $idea }
review-no-idea = El entrenador no conoce una razón breve: aquí hace falta ensayo y error.
review-skip = Saltar
review-find = Búscala ahora
review-found = ¡La encontraste!
review-end = Así fue tu partida
review-ideas = Tus momentos clave se resumen en: { JOIN($techniques, ", ") }.
review-clean-title = Una partida limpia
review-clean = Ningún desvío se quedó en el tablero y no pediste pistas.
review-unrecorded = Este dispositivo no registró ningún momento clave que repetir.
review-needed = El tablero requería: { JOIN($techniques, ", ") }.

## route

route-dot =
    { $which ->
        [upper] el punto { FORM($colour, "m") } de arriba
        [lower] el punto { FORM($colour, "m") } de abajo
        [left] el punto { FORM($colour, "m") } de la izquierda
       *[right] el punto { FORM($colour, "m") } de la derecha
    }
route-end = el extremo de la tubería { FORM($colour, "f") }
route-end-from = el extremo de la tubería que empieza en { $dot }
route-leg = { $count } { $way }
route-leg-bridge =
    { $bridges ->
        [one] { $count } { $way } por el puente
       *[other] { $count } { $way } por los puentes
    }
route-clock =
    { $hour ->
        [1] hacia la { $hour } del reloj
       *[other] hacia las { $hour } del reloj
    }
route-warp = por el portal
route-zigzag = { $count } veces ({ JOIN($legs, ", ") })
route-look = Mira { $start }.
route-from = Desde { $start }: { JOIN($legs, ", ") }.
route-joins = Así completas { $pair }.
route-copied-right = Lo copiaste bien.
route-copied-not = Esta imagen aún no tiene ese cambio.
route-copied-partly = Copiaste una parte. Queda por hacer: { $pairs }.
route-copied-wrong =
    { $count ->
        [one] { CAP($pairs) } no siguió el camino de la pista.
       *[other] { CAP($pairs) } no siguieron el camino de la pista.
    }
route-unchanged = No cambió ninguna tubería.
route-change-joined = Completaste { $pairs }.
route-change-longer = Alargaste { $pairs }.
route-change-redrawn = Volviste a trazar { $pairs }.
route-change-shorter = Recortaste { $pairs }.
route-change-erased = Borraste { $pairs }.

## runtime

runtime-fault = Flowlink tuvo un error interno. Tu trabajo está guardado: recarga la página y vuelve a intentarlo.
runtime-part-failed = Una parte de Flowlink no se pudo cargar o ejecutar. Revisa tu conexión y recarga: tu trabajo está guardado.
runtime-not-allowed = El navegador no lo permitió.
runtime-unreadable = No se pudo leer el archivo. Quizá se movió o cambió: vuelve a elegirlo.
runtime-no-webassembly = WebAssembly está desactivado en este navegador, y hace falta para resolver y dar pistas. Lo desactivan el modo de aislamiento y otros ajustes estrictos de seguridad: permite ahí este sitio. Flowlink funciona en Safari 16.4, Chrome o Edge 111, Firefox 121 y posteriores.
runtime-no-simd = El WebAssembly de este navegador no tiene SIMD, que el solucionador rápido necesita. Flowlink funciona en Safari 16.4, Chrome o Edge 111, Firefox 121 y posteriores.
runtime-new-version = Hay una nueva versión de Flowlink. Tu trabajo se conserva.
runtime-update = Actualizar
runtime-stored = Flowlink ya funciona sin conexión.
runtime-not-stored = No se pudo guardar Flowlink para usarlo sin conexión.
runtime-retry = Reintentar
runtime-loading = Preparando…
runtime-no-python = No se pudo cargar Python ({ $why }). Revisa tu conexión.
runtime-no-package = No se pudo cargar { $name } ({ $why }). Vuelve a resolver para reintentarlo.
runtime-search-restarted = La búsqueda se detuvo de forma inesperada y se reinició.
runtime-solver-restarted = El solucionador se detuvo de forma inesperada y se reinició. Tu tablero está a salvo.
runtime-stopped-twice = El solucionador se detuvo dos veces en esta tarea: { $why }.
runtime-why-connection = falló la conexión
runtime-why-status = el servidor respondió { $status }
runtime-why-stalled = la descarga se atascó
runtime-why-damaged = un archivo llegó dañado
runtime-why-script = no se pudo descargar un script
runtime-why-start = no arrancó
runtime-why-silent = dejó de responder
runtime-why-ended = fue interrumpido
runtime-why-crashed = se bloqueó

## scale

scale-title = Cómo se mide la dificultad
scale-about = Cada puntuación se mide en el tablero terminado, de 1 a 100, frente a tableros de su tamaño. Un 6×6 difícil suele ser más rápido que un 14×14 medio.
scale-tiers =
    <h2>Cuatro niveles</h2>
    <tiers/>
scale-sample =
    { $tier ->
        [easy] Puntúa { $score } · Jugar<unseen> este tablero fácil</unseen>
        [medium] Puntúa { $score } · Jugar<unseen> este tablero de nivel medio</unseen>
        [hard] Puntúa { $score } · Jugar<unseen> este tablero difícil</unseen>
       *[expert] Puntúa { $score } · Jugar<unseen> este tablero de nivel experto</unseen>
    }
scale-wrong-turns =
    <h2>Contar los desvíos</h2>
    <p>Un <strong>desvío</strong> es un paso que se aparta de una tubería de la solución y que un jugador atento no puede descartar a simple vista. Flowlink hace las comprobaciones rápidas de ese jugador y cuenta, tres veces, los desvíos que las superan.</p>
    <ol>
    <li><strong>De un vistazo.</strong> Una tubería con una sola salida la toma, ninguna casilla queda aislada, dos colores nunca se juntan y no se cierra ningún bucle. Se cuentan los desvíos que quedan en cada tubería.</li>
    <li><strong>Al fijarse.</strong> Se añade una comprobación: una tubería nunca va pegada a sí misma. Se cuenta otra vez.</li>
    <li><strong>Sobre la marcha.</strong> Se recorre la solución tubería a tubería. Se toma la que tiene menos desvíos, se cuentan, se traza y se vuelve a comprobar, hasta terminar el tablero.</li>
    </ol>
    <p>Las tuberías empatadas se trazan juntas, así que girar, reflejar o recolorear un tablero nunca cambia su puntuación. Se omiten las comprobaciones que su solución no cumple.</p>
scale-formula =
    <h2>La fórmula</h2>
    <formula>
    <term><var>puntuación</var> = 10</term>
    <term>+ 20 × <var>confusión</var></term>
    <term>+ 30 × <var>escasez</var></term>
    <term>+ 2 × <var>longitud</var></term>
    <term>− 6 × <var>tamaño</var></term>
    </formula>
    <p>El resultado se redondea hacia abajo y se mantiene entre 1 y 100. El <strong>lado</strong> es la raíz cuadrada del número de casillas.</p>
    <table>
    <thead><tr><th>Término</th><th>Qué es</th></tr></thead>
    <tbody>
    <tr><th>confusión</th><td>La suma de los desvíos de un vistazo, los que quedan al fijarse y diez veces los de sobre la marcha, dividida por el número de conexiones entre casillas que la solución no usa.</td></tr>
    <tr><th>escasez</th><td>El lado dividido por el número de parejas, como máximo 2. Menos puntos dan menos indicios.</td></tr>
    <tr><th>longitud</th><td>Las casillas de la tubería más larga divididas por el lado, como máximo 5.</td></tr>
    <tr><th>tamaño</th><td>El lado, limitado entre 5 y 18. Un tablero mayor debe ser más confuso para lograr la misma puntuación.</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>Lo que prometen los tableros de Flowlink</h2>
    <ul>
    <li><strong>Una sola solución,</strong> demostrada, aunque se permitieran casillas vacías.</li>
    <li><strong>Una razón para cada jugada.</strong> Las técnicas de las pistas terminan todos los tableros, y la insignia de cada uno nombra la más difícil que requiere.</li>
    <li><strong>Sin adivinar,</strong> si la insignia lo dice: el tablero no requiere suposiciones demasiado largas para seguirlas de memoria.</li>
    <li><strong>Una técnica avanzada</strong> en cada tablero experto recién generado: uno de los patrones o una suposición.</li>
    <li><strong>Una etiqueta honesta.</strong> Si un tablero creado como difícil resulta fácil, se llama fácil, y la búsqueda continúa.</li>
    </ul>
    <p>El reto diario clásico siempre es difícil o experto: el más suave es el del lunes, y el más duro, el del domingo. Un tablero guardado, como un reto diario o un nivel del Viaje, se clasifica solo por su puntuación, así que incluso uno experto puede requerir solo lo básico. Su insignia lo indica.</p>

## screen

screen-count-pairs = Parejas
screen-count-moves = Jugadas
screen-count-filled = Lleno
screen-count-time = Tiempo
screen-percent = { $percent }%
screen-tool-undo = Deshacer
screen-tool-redo = Rehacer
screen-tool-restart = Reiniciar
screen-tool-edit = Notas
screen-tool-check = Revisar
screen-tool-hint = Pista
screen-solved = ¡Resuelto!
screen-perfect = ¡Perfecto!
screen-gaps-title = Ya casi
screen-gaps =
    { $count ->
        [one] Todas las parejas están unidas, pero queda { $count } casilla vacía.
       *[other] Todas las parejas están unidas, pero quedan { $count } casillas vacías.
    }
screen-solution-title = La solución
screen-solution = Tus tuberías se conservan.
screen-solution-leave = Volver a las mías
screen-notes = Notas
screen-no-pipe = No pasa
screen-prompt-piece = Arrastra por casillas vacías para trazar un tramo.
screen-prompt-cross = Toca entre dos casillas: por ahí no pasa nada.
screen-prompt-trial = Las tuberías punteadas son de prueba.
screen-trial-begin = Iniciar prueba
screen-trial-drop = Retirar
screen-trial-keep = Dejar
screen-trial-begun = Lo que traces ahora es de prueba.
screen-trial-dropped = El tablero está como antes de la prueba.
screen-trial-kept = Las tuberías de la prueba se conservan.
screen-undone = Deshecho.
screen-redone = Rehecho.
screen-cleared = El tablero está limpio. Deshacer recupera tus tuberías.
screen-pieces-changed = Los tramos de tubería cambiaron.
screen-sides-marked =
    { $count ->
        [one] { $count } lado marcado.
       *[other] { $count } lados marcados.
    }
screen-joined = Pareja { $pair } unida. Parejas unidas: { $joined } de { $pairs }.
screen-not-joined = Pareja { $pair } sin unir. Parejas unidas: { $joined } de { $pairs }.
screen-solution-shown = La solución está en el tablero.
screen-solution-left = Tus tuberías están de vuelta.
screen-which-side = ¿Por qué lado no pasa ninguna tubería? Presiona una flecha o elige la casilla de detrás.
screen-no-such-side = Por ahí no podría ir ninguna tubería.
screen-holding = Llevas { $pair }. Las flechas trazan y Enter suelta.
screen-holding-piece = Llevas un tramo de tubería. Las flechas trazan y Enter suelta.
screen-blocked = La tubería no puede ir por ahí.

## shape

shape-title = Tamaño y forma
shape-sizes = Tamaños habituales
shape-grid = Cuadrícula
shape-squares = Cuadros
shape-hexes = Hexágonos
shape-shifted = Alternos
shape-figure = Figura
shape-rotate = Girar
shape-mirror = Reflejar
shape-flip = Voltear
shape-new = Este tablero es nuevo. Deshacer o «Tableros recientes» recupera el anterior.
shape-done = Listo

## side

side-down = inferior
side-up = superior
side-down-right = inferior derecho
side-down-left = inferior izquierdo
side-up-left = superior izquierdo
side-up-right = superior derecho
side-left = izquierdo
side-right = derecho

## solve

solve-title = Resolver un tablero
solve-screenshot = Usar captura
solve-no-spoilers = Sin spoilers
solve-solve = Resolver
solve-solving = Resolviendo…
solve-edit = Editar
solve-edit-board = Editar tablero
solve-example = Ver un ejemplo
solve-hint = Dame una pista
solve-again = Reintentar
solve-limits = Cambiar límites
solve-reading = Leyendo…
solve-reading-board = Leyendo el tablero…
solve-cancel = Cancelar
solve-cancelled = Cancelado.
solve-cancelled-unknown = Cancelado. Aún no se sabe nada de este tablero.
solve-live-waiting = Faltan puntos por poner
solve-live-loose-checking = Sin relleno: revisando…
solve-live-loose = Sin relleno: { $verdict }
solve-no-engine = No existe el motor «{ $asked }». Elige entre { JOIN($engines, ", ") }.
solve-link-refused = No se abrió el enlace. { $why }
solve-link-correct = Corregir
solve-file-skipped = Se omitió el tablero { $number }. { $why }
solve-file-end = El archivo no tiene más tableros en esa dirección.
solve-joining = Buscando cómo unir todas las parejas.
solve-proving = Comprobando si es la única…
solve-ruled-out = Casos descartados: { $percent }%.
solve-by-engine = El motor «{ $engine }» buscó durante { $time }.
solve-spoken = { $title }. { $text }
solve-check-dots = Casi todos los niveles publicados tienen solo una, así que revisa los puntos.
solve-by-parity = El test del ajedrez decidió este tablero, sin búsqueda.
solve-how = Cómo funciona
solve-details = Detalles
solve-failed = No se pudo hacer la búsqueda
solve-found = Hay una solución
solve-solution = Solución
solve-first = Solución 1
solve-second = Solución 2
solve-copy = Copiar solución
solve-copied = Solución copiada como cuadrícula de letras.
solve-tap-dot = Toca un punto y verás su tubería.
solve-colours-shown = Colores visibles
solve-replay = Repetir
solve-colours-count = { $count } de { $total }
solve-pair-shown = Se muestra { $name }.
solve-pair-hidden = Se oculta { $name }.
solve-loose-solves = Tiene solución si pueden quedar casillas vacías, como en Numberlink.
solve-loose-accept = Quitar relleno
solve-loose-ask = ¿Única también sin relleno?
solve-loose-checking = Revisando sin relleno…
solve-loose-unique = Sí: también es la única solución sin relleno.
solve-loose-undecided = Sin relleno, la búsqueda terminó sin conclusión.
solve-loose-several = No: las parejas también se pueden unir dejando casillas vacías.
solve-loose-solution = Sin relleno
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = Compara con tu nivel.
solve-repair-shared = Varios usan esa casilla; toca un número.
solve-repair-looking = Buscando un punto mal colocado o que falte…
solve-repair-none = No apareció ningún punto mal colocado ni que falte. Compara con tu nivel y arrastra el que no coincida.
solve-repair-other = O…
solve-repair-accept = Corregir
solve-repair-decline = Está bien así
solve-letters-dots = En los puntos
solve-letters-pipes = También en tuberías
solve-letters-numbers = Números, en blanco y negro
solve-engine-auto = Automático
solve-engine-core = core (el más rápido)
solve-engine-pysat = pysat (python-sat)
solve-engine-cdcl = cdcl (SAT en Python)
solve-engine-astar = astar (primero el mejor)
solve-engine-grow = grow (menos opciones)
solve-limit-none = Ninguno
solve-limit-seconds = { $count } s
solve-limit-minutes = { $count } min
solve-limit-steps = { $count }
solve-setting-board = Tablero
solve-setting-letters = Letras
solve-setting-shading = Sombreado de ajedrez
solve-setting-shading-hint = Ayuda a contar casillas. Solo si son cuadradas.
solve-setting-live = Revisar al editar
solve-setting-live-hint = Tras cada cambio, dice si la solución es única.
solve-setting-search = Búsqueda
solve-setting-engine = Motor
solve-setting-timeout = Tiempo límite
solve-setting-steps = Límite de pasos

## start

start-daily-text = { CAP($date) }. El mismo para todos.
start-daily = Reto de hoy
start-stuck = ¿No te sale un nivel?
start-stuck-text = Recibe una pista explicada o la solución entera.
start-learn = Aprende a jugar
start-learn-text = Las reglas en un minuto y cómo piensan los expertos.
start-name = Flowlink
start-tagline = Une los puntos. Llena el tablero.
start-kinds = Para puzles de Flow Free y Numberlink
start-bring = Trae tu nivel
start-screenshot = Usar captura
start-screenshot-hint = No sale del dispositivo
start-tap = Poner los puntos
start-tap-hint = En un tablero vacío
start-open = Pegar o abrir
start-open-hint = Cuadrícula, enlace o archivo
start-resume = Seguir con mi último nivel
start-mistakes = Ver mis tuberías erróneas

## step

step-key-spot = mira aquí
step-key-end = este extremo
step-key-ends = por unir
step-key-entrant = puede entrar
step-key-half = vale ½
step-key-way = camino libre
step-key-shut = descartado
step-key-supposed = supuesto
step-key-forced = consecuencia
step-key-certain = obligatorio
step-key-culprit = tu tubería
step-key-touching = se tocarían
step-key-fault = el problema
step-key-no-dot = no hay punto
step-key-diagonal = diagonal
step-key-route = una ruta
step-key-wall = el muro
step-key-edge = sin paso
step-key-rim = no se cruza
step-key-reach = al alcance
step-key-area = la zona
step-key-opening = la entrada
step-key-gap = la abertura
step-key-counted = extremos
step-key-order = orden en la línea
step-key-ignored = no cuenta
step-key-light = clara
step-key-dark = oscura
step-end = el extremo señalado { FORM($pair, "de") }
step-loose-end = el extremo señalado del tramo suelto
step-shut-colours =
    { $count ->
        [one] El camino tachado uniría dos colores.
       *[other] Los caminos tachados unirían dos colores.
    }
step-shut-loop =
    { $count ->
        [one] El camino tachado cerraría un bucle.
       *[other] Los caminos tachados cerrarían un bucle.
    }
step-shut-dead-end =
    { $count ->
        [one] El camino tachado no tiene salida.
       *[other] Los caminos tachados no tienen salida.
    }
step-shut-known =
    { $count ->
        [one] El camino tachado ya se descartó.
       *[other] Los caminos tachados ya se descartaron.
    }
step-shut-bend =
    { $count ->
        [one] El camino tachado haría un giro en U, y aquí ninguna tubería va pegada a sí misma.
       *[other] Los caminos tachados harían giros en U, y aquí ninguna tubería va pegada a sí misma.
    }
step-shut-alongside = Aquí ninguna tubería va pegada a sí misma. Por el camino tachado, una lo haría en las dos { FORM($unit, "plural") } sombreadas.
step-shut-other-half = Aquí ninguna tubería va pegada a sí misma. Por el camino tachado, { $pair } rozaría su otra mitad en las { FORM($unit, "plural") } sombreadas.
step-one-way = { CAP($end) } ya solo tiene un camino.
step-runs-on = Después tampoco tiene elección.
step-runs-on-past = Después tampoco tiene elección: un camino tachado uniría dos colores.
step-two-sides = Hay que llenar la { $unit } marcada. Solo le quedan dos lados, así que una tubería usa ambos.
step-two-sides-each = Hay que llenar cada { $unit } marcada. Solo le quedan dos lados, así que una tubería usa ambos.
step-touch = Los extremos señalados { FORM($pair, "de") } están juntos. Ninguna tubería va pegada a sí misma, así que se unen aquí.
step-nest =
    { $count ->
        [one] La { $unit } marcada está dentro de la nueva curva. No puede unirse a ella sin un giro en U (tachado), así que también gira.
       *[other] Cada { $unit } marcada está dentro de la curva anterior. No puede unirse a ella sin un giro en U (tachado), así que también gira.
    }
step-rest = El resto es forzado.
step-rest-crosses = Cada camino tachado { OR($faults) }.
step-rest-squares = A cada { $unit } marcada solo le quedan dos lados.
step-rest-touch = Si dos extremos de un color se tocan, se unen.
step-would-colours = uniría dos colores
step-would-loop = cerraría un bucle
step-would-dead-end = no tendría salida
step-would-known = iría por donde no se puede
step-would-alongside = pegaría una tubería a sí misma
step-ways = { CAP($end) } tiene { $count } caminos posibles (las flechas).
step-sides = Hay que llenar la { $unit } marcada. Su tubería usa dos de los { $count } lados con flecha.
step-suppose = Supón que la tubería sigue la línea discontinua, marcada con «?».
step-suppose-instead = Eso falla. Supón ahora que va por el camino marcado con «?».
step-suppose-unused = Supón que ninguna tubería va por el camino tachado.
step-same-again = Otra vez igual: si { $end } va hacia «?», siguen curvas por la diagonal punteada, sin un punto que las termine.
step-way-left =
    { $count ->
        [one] El camino que probamos (tachado) falla, así que { $end } solo tiene una opción.
       *[other] Los caminos que probamos (tachados) fallan, así que { $end } solo tiene una opción.
    }
step-side-left = Así que a la tubería de la { $unit } marcada no le bastan los lados probados. Necesita este otro.
step-sides-left = Los caminos que probamos fallan. Solo queda una forma de pasar por la { $unit } marcada.
step-used = Eso falla, así que por aquí sí pasa una tubería.
step-unused = Eso falla, así que ninguna tubería va por el camino tachado.
step-clash-colours = Pero eso une { $pairs }, dos colores distintos.
step-clash-alongside = Pero entonces una tubería va pegada a sí misma en las { FORM($unit, "plural") } sombreadas, y aquí ninguna lo hace.
step-clash-loop = Pero eso cierra un bucle.
step-clash-shut = Pero ese camino está cerrado.
step-stranded =
    { $count ->
        [0] Ahora la { $unit } marcada no tiene lados libres, así que ninguna tubería puede llenarla.
       *[other] Ahora la { $unit } marcada solo tiene un lado libre. Una tubería necesita dos para llenarla.
    }
step-trapped = Ahora { $end } no tiene por dónde seguir.
step-no-dot = Solo un punto de color frenaría esa diagonal de curvas, y no lo hay.
step-must-join = Ahora mira { $pair }. Aún hay que unir sus extremos señalados.
step-cut-off = Un extremo { FORM($pair, "de") } solo alcanza la zona sombreada, dentro del borde dorado. El otro está fuera, así que nunca se unirán.
step-walled-in = El borde dorado encierra un extremo { FORM($pair, "de") }, que nunca llegará al otro.
step-area = Ahora mira la zona sombreada. Hay que llenarla con tuberías.
step-area-with-piece = Ahora mira la zona sombreada. Tiene un tramo de tubería que hay que conectar.
step-no-entry = El borde dorado la cierra por completo, así que no entra ninguna tubería.
step-no-exit = Solo pueden entrar los extremos señalados: { $pairs }. Pero no hay dos del mismo color, así que la tubería que entrara no podría completarse.
step-sealed-twice = Tiene dos partes separadas. Solo { $pair } puede entrar y salir de ellas, y una tubería no puede pasar por ambas.
step-bystanders = Un extremo señalado puede entrar ({ $pairs }), pero desde ahí nunca llegaría a su otro extremo.
step-pocket = Solo se puede entrar por la { $unit } marcada, y la tubería que entrara la necesitaría otra vez para salir.
step-odd = El borde dorado la cierra, con un número impar de extremos dentro: { $count }. Se unen de dos en dos, así que sobra uno.
step-gap =
    { $count ->
        [one] Ahora mira la { $unit } marcada. Es una abertura por la que solo cabe una tubería.
       *[other] Ahora mira las { $count } { FORM($unit, "plural") } marcadas. Son una abertura por la que solo caben { $count } tuberías.
    }
step-needs-gap = { CAP($pair) } necesita la abertura. Sin ella, un extremo señalado solo alcanza la zona sombreada, y el otro está fuera.
step-only-gap = { CAP($pair) } necesita la abertura: uno de sus extremos señalados no tiene otra salida.
step-overfull = Así que { $pairs } deben pasar por la abertura, como muestran las líneas finas. Una tubería no cabe.
step-must-both-join = Ahora mira { $first } y { $second }. Aún tienen que unir sus extremos señalados.
step-barrier = Nada puede cruzar la línea dorada: bordea sin interrupción muros, tuberías y puntos, aunque estos solo se toquen por una esquina.
step-barrier-crosses = Los caminos tachados son parte de ella.
step-barrier-pieces = Un tramo suelto también cierra el paso.
step-alternate = Los cuatro extremos están en esa línea. Al recorrerla, los colores se alternan: 1 { FORM($first, "m") }, 2 { FORM($second, "m") }, 3 { FORM($first, "m") }, 4 { FORM($second, "m") }.
step-route = Supón que { $first } une el 1 con el 3 por la línea fina.
step-route-other = Supón que { $first } da la vuelta por el otro lado.
step-route-shuts-in = Entonces el { $number } queda encerrado en la zona sombreada y no llega al { $other }.
step-route-blocks = Entonces el { $number } no tiene salida y no llega al { $other }.
step-would-cross = Toda ruta del 1 al 3 separa el 2 del 4, pues la línea dorada no deja pasar por detrás. Así que no se pueden completar a la vez { $first } y { $second }.
step-shades = El borde dorado la cierra. Sombrea sus { FORM($unit, "plural") } como en ajedrez: una tubería alterna claras y oscuras, así que deben cuadrar.
step-miscounted = Un extremo señalado vale la mitad, pues solo le falta un paso. Las claras suman { $light } y las oscuras { $dark }: no cuadran.

## storage

storage-blocked = Este navegador no deja que Flowlink guarde. Todo funciona, pero tu trabajo se perderá al cerrar esta pestaña.
storage-full = El almacenamiento de este navegador está lleno, así que lo último que hiciste no se guardó. Exporta tu progreso o libera espacio antes de salir de esta página.
storage-damaged = No se pudo leer parte del trabajo guardado. Sigue intacto, y lo nuevo se guarda aparte.
storage-newer = Parte del trabajo guardado es de un Flowlink más reciente. Sigue intacto, y lo nuevo se guarda aparte.

## studio

studio-title = Crear un puzle
studio-generate = Generar
studio-pack =
    { $count ->
        [0] Paquete
       *[other] Paquete · { $count }
    }
studio-open-hint = Cuadrícula, enlace, archivo o imagen
studio-rating = { CAP($tier) } · { $score }
studio-needs-fill = Solo con relleno
studio-fill = Llenar de parejas
studio-solution = Solución
studio-solutions = Soluciones
studio-toggle-pipes = Ocultar o mostrar las tuberías
studio-why-not = ¿Por qué no?
studio-unique = Hacerlo único
studio-add = Añadir al paquete
studio-added = En el paquete
studio-findings = Resultados
studio-findings-close = Cerrar los resultados
studio-only = La solución
studio-shared = En toda solución
studio-numbered = Solución { $number } de { $count }
studio-numbered-at-least = Solución { $number } de { $count } o más
studio-not-sure = No se sabe
studio-move-dot = Arrastra uno de los puntos marcados, o vuelve y quita una pareja.
studio-add-pairs = «Hacerlo único» añade parejas, que quizá lo llenen.
studio-back = Volver al borrador
studio-previous = Solución anterior
studio-next = Solución siguiente
studio-shared-note = Se muestran las conexiones comunes. Donde no las hay, hace falta una pareja nueva.
studio-unique-done = Cada uno tiene solución única. Se marcan los puntos nuevos y los movidos.
studio-unique-done-rerouted = Cada uno tiene solución única. Se marcan los puntos nuevos y los movidos. Mover y cortar conserva tus rutas; añadir parejas puede cambiarlas, como se ve.
studio-unique-asymmetric = Sin simetría
studio-unique-added =
    { $count ->
        [one] { $count } pareja más
       *[other] { $count } parejas más
    }
studio-unique-shifted =
    { $count ->
        [one] { $count } extremo movido
       *[other] { $count } extremos movidos
    }
studio-unique-cut =
    { $count ->
        [one] Una ruta partida en dos
       *[other] { $count } parejas más, con cortes
    }
studio-unique-searching = Buscando
studio-unique-looking = Buscando el menor cambio. Elige un resultado cuando quieras.
studio-order-one = Generar un tablero
studio-order-many = Generar puzles
studio-order-variant = Tipo
studio-order-tier = Dificultad
studio-order-any-tier = Cualquiera
studio-order-graded = De fácil a experto
studio-order-sizes = Tamaños
studio-order-one-size = Todos iguales
studio-order-growing = Crecen hasta +{ $count }
studio-order-pairs = Parejas
studio-order-any-pairs = Libre
studio-order-symmetry = Simetría
studio-order-asymmetric = No
studio-order-half = Media vuelta
studio-order-mirror = Espejo
studio-order-stop = Parar
studio-order-progress = Creando el puzle { $number } de { $count }…
studio-order-exhausted = Después de { $count }, no aparecieron más tableros distintos.
studio-order-own-shape = La forma de este tablero
studio-order-making = Creando puzles
studio-order-looking = Buscando un tablero así…
studio-elsewhere = puzz.link y Penpa+
studio-bookmark = A Flowlink
studio-bookmark-about = Para traer aquí un borrador, arrastra este botón a tus marcadores o cópialo como dirección de un marcador. Luego elige ese marcador en puzz.link o Penpa+.
studio-bookmark-drag = Arrastra este botón a tu barra de marcadores.
studio-book-author = Autor
studio-book-copyright = Página legal
studio-book-no-copyright = Ninguna
studio-book-thick = Al menos 24 páginas
studio-book-thick-about = La impresión bajo demanda no encuaderna menos. Desactívalo para ahorrar papel.
studio-book-size = Tamaño
studio-book-page = Página
studio-paper-other = Otro tamaño
studio-book-per-page = Puzles por página
studio-book-style = Estilo
studio-book-most = Los que quepan
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Carta
studio-paper-6x9in = 6 × 9 in
studio-style-colour = Color
studio-style-numbers = Números, en negro
studio-book-left-out = Se omite el tablero { $number }. { $why }
studio-book-summary =
    { $puzzles ->
        [one] { $puzzles } puzle
       *[other] { $puzzles } puzles
    } en { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }. Para una imprenta, guarda como PDF a escala del 100%.
studio-book-print = Imprimir o guardar PDF
studio-book-checking = Revisando los tableros

## technique

technique-title-forced-run = Camino único
technique-idea-forced-run = Un extremo con una sola salida debe tomarla.
technique-title-corner = Esquina
technique-idea-corner = Una casilla con solo dos lados libres debe usar ambos.
technique-title-bridge = Puente
technique-idea-bridge = Todos los carriles de un puente se llenan, y ninguna tubería gira en él.
technique-title-follow-neighbour = Tubería vecina
technique-idea-follow-neighbour = Una tubería llena los rincones que tiene al lado, pues ninguna otra podría.
technique-title-no-u-turn = Sin giros en U
technique-idea-no-u-turn = Una tubería nunca va pegada a sí misma.
technique-title-hug-the-wall = Sigue el muro
technique-idea-hug-the-wall = Dos extremos en un mismo muro, sin nada en medio, casi siempre lo siguen.
technique-title-dead-end = Sin salida
technique-idea-dead-end = Ninguna jugada puede aislar una casilla ni atrapar un extremo.
technique-title-diagonal = Sin punto no hay curva
technique-idea-diagonal = Dentro de cada curva hay otra, en diagonal, hasta que un punto las termina.
technique-title-cut-off = No separes parejas
technique-idea-cut-off = Toda pareja necesita una ruta libre entre sus extremos.
technique-title-sealed-area = Zona aislada
technique-idea-sealed-area = Toda zona necesita un color que pueda entrar y salir.
technique-title-chokepoint = Cuello de botella
technique-idea-chokepoint = Dos parejas no pueden pasar por la misma casilla.
technique-title-which-way-round = De qué lado
technique-idea-which-way-round = Dos parejas cuyos extremos se alternan por un muro tendrían que cruzarse.
technique-title-narrow-gap = Mide la abertura
technique-idea-narrow-gap = Por una abertura no pasan más tuberías que casillas tiene.
technique-title-chessboard = Cuenta de ajedrez
technique-idea-chessboard = Las tuberías alternan claras y oscuras, así que los tonos de una zona deben cuadrar.
technique-title-what-if = Suposición
technique-idea-what-if = Supón una jugada, sigue lo que fuerza y llega a una contradicción.
technique-title-reveal = De la solución

## tier

tier-easy = fácil
tier-medium = medio
tier-hard = difícil
tier-expert = experto

## triage

triage-piece = el tramo de la { $place }
triage-pipe-from = la tubería que empieza en { $dot }
triage-count =
    { $total ->
        [1] Tu tubería está mal.
       *[other] { $count ->
            [one] { $count } de tus { $total } tuberías está mal.
           *[other] { $count } de tus { $total } tuberías están mal.
        }
    }
triage-unsure = No hubo tiempo de revisar todas las demás.
triage-erase = Borra { $pipes }.
triage-cut = Recorta { $pipes }.
triage-keep-part = Desde { FORM($start, "la") }, deja solo: { JOIN($legs, ", ") }.
triage-pieces =
    { $count ->
        [one] Quita { $count } tramo que no toca ningún punto.
       *[other] Quita { $count } tramos que no tocan ningún punto.
    }
triage-keep-rest = Deja el resto.
triage-no-such-mistake = Esa tubería no es uno de los errores.
triage-cuts-off =
    { $count ->
        [one] { CAP($pipes) } le corta el paso { FORM($pair, "a") }: no queda ruta libre entre sus dos extremos.
       *[other] En conjunto, { $pipes } le cortan el paso { FORM($pair, "a") }: no queda ruta libre entre sus dos extremos.
    }
triage-cuts-itself-off = { CAP($pipe) } ya no tiene ruta libre hasta su otro extremo.
triage-shuts-in =
    { $count ->
        [one] { CAP($pipes) } encierra { $end }, que se queda sin salida.
       *[other] En conjunto, { $pipes } encierran { $end }, que se queda sin salida.
    }
triage-trapped = { CAP($end) } se metió en un callejón sin salida.
triage-strands =
    { $count ->
        [one] { CAP($pipes) } bloquea { $square }.
       *[other] En conjunto, { $pipes } bloquean { $square }.
    }
triage-no-side = Hay que llenarla, pero ninguna tubería llega a ella.
triage-one-side = Hay que llenarla, pero solo tiene un lado libre: una tubería entraría y no podría salir.
triage-seals =
    { $count ->
        [one] { CAP($pipes) } aísla { $area }.
       *[other] En conjunto, { $pipes } aíslan { $area }.
    }
triage-pocket =
    { $count ->
        [one] { CAP($pipes) } deja { $area } con una sola entrada.
       *[other] En conjunto, { $pipes } dejan { $area } con una sola entrada.
    }
triage-to-fill = Hay que llenarla con tuberías.
triage-to-join = Tiene un tramo de tubería que hay que conectar.
triage-squeezes = { CAP($pipe) } no deja espacio suficiente para { $pairs }.
triage-tangles = { CAP($pipe) } impide que { $pairs } pasen sin cruzarse.
triage-both = Así que no pueden quedarse las dos y, según el solucionador, ambas están mal.
triage-alongside = { CAP($pipe) } corre junto a su propio trazado donde se tocan las { FORM($unit, "plural") } sombreadas, y en este nivel ninguna tubería lo hace.
triage-alongside-at = { CAP($pipe) } corre junto a su propio trazado en la { $unit } de la { $place }, y en este nivel ninguna tubería lo hace.
triage-loop = { CAP($pipe) } cierra un bucle.
triage-blind-alley = { CAP($pipe) } se mete en un callejón sin salida.
triage-into-itself = { CAP($pipe) } choca con su propio trazado.
triage-taken = { CAP($other) } necesita { $square }, así que { $pipe } no puede ir por ahí.
triage-elsewhere = La tubería de { $square } tiene que ir por otro lado, así que { $pipe } no puede quedarse como está.
triage-suppose = Supón que { $pipe } se queda como está.
triage-without = { CAP($pipe) } impide algo que tiene que ocurrir. Para ver qué, imagina el tablero sin su parte errónea.
triage-summed-up = Una cadena más larga de pistas, que aquí se omite, lleva a estas tuberías.
triage-back = Ahora imagina { $pipe } con el trazado que hiciste.

## typed

typed-too-large = La cuadrícula supera el máximo admitido, { $most }x{ $most }.
typed-no-grid = Línea { NUMBER($line, useGrouping: 0) }: { $text } indica un tamaño, pero no le sigue ninguna cuadrícula. { $how }
typed-encoding = Línea { NUMBER($line, useGrouping: 0) }: { $text } tiene bytes que no son UTF-8. Guarda el archivo con la codificación UTF-8.
typed-honeycomb = Línea { NUMBER($line, useGrouping: 0) }: a partir de { $text }, las filas están escalonadas como hexágonos, que el texto no admite. Usa JSON o el editor. Si son cuadrados, dales la misma sangría.
typed-unread =
    { $kind ->
        [json] Línea { NUMBER($line, useGrouping: 0) }: esto parece el JSON de otro programa, con las claves { $text }, en una forma que no se lee. { $how }
        [list] Línea { NUMBER($line, useGrouping: 0) }: { $text } parece una lista de un programa, en una forma que no se lee. { $how }
        [markup] Línea { NUMBER($line, useGrouping: 0) }: { $text } parece XML o TOML, en una forma que no se lee. { $how }
       *[row] Línea { NUMBER($line, useGrouping: 0) }: { $text } parece indicar casillas o puntos de un tablero, en una forma que no se lee. { $how }
    }
typed-impossible = Esta es la respuesta de otro solucionador, "IMPOSSIBLE", y no contiene ningún tablero.
typed-uneven =
    { $count ->
        [one] Línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: la fila { $row } tiene { NUMBER($count, useGrouping: 0) } casilla, pero la cuadrícula tiene { $width } de ancho.
       *[other] Línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: la fila { $row } tiene { NUMBER($count, useGrouping: 0) } casillas, pero la cuadrícula tiene { $width } de ancho.
    }
typed-caption = La línea { NUMBER($line, useGrouping: 0) }, { $text }, se tomó como un rótulo, no como una fila.
typed-margin = Se omitió la fila o columna de coordenadas.
typed-short-rows = Las filas cortas se completaron con casillas vacías, hasta { NUMBER($width, useGrouping: 0) } columnas.
typed-wrong-size = La línea { NUMBER($line, useGrouping: 0) } indica el tamaño { $text }, pero la cuadrícula de debajo tiene { NUMBER($width, useGrouping: 0) } de ancho y { NUMBER($height, useGrouping: 0) } de alto.
typed-title = La línea { NUMBER($line, useGrouping: 0) }, { $text }, no es el tamaño de este tablero y se tomó como un título.
typed-not-the-pairs = La línea { NUMBER($line, useGrouping: 0) }, { $text }, no coincide con las { NUMBER($pairs, useGrouping: 0) } parejas de este tablero.
typed-unmet = La línea { NUMBER($line, useGrouping: 0) } dice { $text }, pero el tablero se leyó sin nada de eso.
typed-switch = Línea { NUMBER($line, useGrouping: 0) }: { $text } debería ser "on" u "off".
typed-shape = Línea { NUMBER($line, useGrouping: 0) }: { $text } indica una forma que el texto no admite. Una cuadrícula puede mostrar huecos ("#") y puentes ("+"); para lo demás, usa JSON o el editor.
typed-spaces = Cada espacio se leyó como una casilla.
typed-as-empty = Las casillas marcadas con { $text } se leyeron como vacías.
typed-as-holes = Las casillas marcadas con { $text } se leyeron como huecos.
typed-as-bridges = Las casillas marcadas con { $text } se leyeron como puentes.
typed-solution = Esto es una solución pegada, así que los dos extremos de cada tubería se tomaron como sus puntos.
typed-unclear-solution = No hay casillas vacías, así que parece una solución pegada, pero no se distinguen sus puntos. Escribe "." en cada casilla que no sea un punto.
typed-full = No hay casillas vacías. Si es una solución pegada, todas sus tuberías miden dos casillas.
typed-array-large = Línea { NUMBER($line, useGrouping: 0) }: la lista tiene más anidación o más longitud que cualquier tablero.
typed-array-open = Línea { NUMBER($line, useGrouping: 0) }: el corchete que se abre aquí no se cierra.
typed-list-how = Primero va el tamaño, como "5 5", y luego una pareja por línea, como "(0, 0) (4, 1)".
typed-list-unpaired =
    { $count ->
        [1] Línea { NUMBER($line, useGrouping: 0) }: { $text } parece indicar coordenadas, pero da el único punto de { $label }.
       *[other] Línea { NUMBER($line, useGrouping: 0) }: { $text } parece indicar coordenadas, pero { $label } tiene { NUMBER($count, useGrouping: 0) } puntos.
    }
typed-list-taken = Línea { NUMBER($line, useGrouping: 0) }: en esta lista de coordenadas, { $point } ya tiene un punto.
typed-list-outside = Línea { NUMBER($line, useGrouping: 0) }: { $point } está fuera del tablero de esta lista de coordenadas.
typed-list-size = Línea { NUMBER($line, useGrouping: 0) }: no hay un tamaño que encaje encima de esta lista de coordenadas, que tiene { NUMBER($pairs, useGrouping: 0) } parejas. { $how }
typed-list-unlike = Línea { NUMBER($line, useGrouping: 0) }: esto parece una lista de coordenadas, pero { $text } no es un punto ni una pareja como las demás. { $how }
typed-drawn = Esto es una solución dibujada, así que sus etiquetas se tomaron como los puntos. Tiene { $width } de ancho y { $height } de alto.
typed-drawn-dead-end = Línea { NUMBER($line, useGrouping: 0) }: esto parece una solución dibujada, pero la tubería { $text } de la columna { NUMBER($column, useGrouping: 0) } no lleva a ninguna parte.
typed-drawn-stray = Línea { NUMBER($line, useGrouping: 0) }: { $text } no forma parte de una solución dibujada.
typed-drawn-loose = Esto parece una solución dibujada, pero no todas sus tuberías salen de un punto.
typed-guess = Este tablero es una conjetura. Para confirmarlo, pon encima la línea { $heading }.
typed-chosen = La entrada deja en duda { $doubts }. Solo esta lectura tiene exactamente una solución. Para confirmarla, pon encima la línea { $heading }.
typed-unsolved = Este tablero es una conjetura y no se encontró solución, así que puede estar mal leído. Si es correcto, pon encima la línea { $heading }. Si pueden quedar casillas vacías, pon "# fill: off".
typed-undecided = La entrada deja en duda { $doubts }, y el solucionador no puede elegir. Pon una de estas líneas encima del tablero: { OR($headings) }.
typed-none-solves = Ninguna lectura de esta entrada tiene solución, así que es probable que esté mal leída. Solo si una de estas líneas la describe por completo, ponla encima del tablero: { OR($headings) }.
typed-not-borne-out = Sin eso, no se comprobó que el tablero tenga exactamente una solución, así que es probable que esté mal leído. Solo si eso no es parte del puzle, pon la línea { $heading } encima del tablero.
typed-against-custom = Con el significado habitual de sus marcas, este tablero no tiene solución, pero tiene exactamente una si los huecos son otra cosa. Escribe "." para una casilla vacía, "#" para un hueco y "+" para un puente. Si es correcto tal cual, pon la línea { $heading } encima.
typed-unused = Línea { NUMBER($line, useGrouping: 0) }: no se usó { $text }.
typed-stopped = Sin eso no se intenta adivinar el tablero. Si no importa, pon la línea { $heading } encima del tablero.
typed-not-so = Línea { NUMBER($line, useGrouping: 0) }: el tablero no se puede leer como { $text }.
typed-doubt-size = el tamaño
typed-doubt-base = si se cuenta desde 0 o desde 1
typed-doubt-marks = qué marcas son huecos
typed-doubt-order = el orden de los números
typed-doubt-form = si es una cuadrícula o una lista

## ui

ui-close = Cerrar
ui-cancel = Cancelar
ui-dismiss = Descartar
ui-count-rows = Filas
ui-fewer-rows = Menos filas
ui-more-rows = Más filas
ui-count-columns = Columnas
ui-fewer-columns = Menos columnas
ui-more-columns = Más columnas
ui-count-puzzles = Puzles
ui-fewer-puzzles = Menos puzles
ui-more-puzzles = Más puzles
ui-copied = Copiado.
ui-copy = Copiar
ui-copy-box = Texto para copiar
ui-copy-refused = Este navegador no deja que la página copie. Copia el texto desde aquí.
ui-page-failed = Esta página no se cargó
ui-try-again = Reintentar

## verdict

verdict-solved = Resuelto.
verdict-solved-and = Resuelto. { $detail }
verdict-one = Esta es la única solución.
verdict-several = Hay más de una solución.
verdict-unproven =
    { $limit ->
        [time] La búsqueda agotó su tiempo antes de descartar una segunda solución.
        [steps] La búsqueda agotó sus pasos antes de descartar una segunda solución.
        [memory] La búsqueda se quedó sin memoria antes de descartar una segunda solución.
       *[none] La búsqueda paró antes de descartar una segunda solución.
    }
verdict-undecided =
    { $limit ->
        [time] La búsqueda agotó su tiempo antes de hallar una solución. Aún puede haberla.
        [steps] La búsqueda agotó sus pasos antes de hallar una solución. Aún puede haberla.
        [memory] La búsqueda se quedó sin memoria antes de hallar una solución. Aún puede haberla.
       *[none] La búsqueda paró antes de hallar una solución. Aún puede haberla.
    }
verdict-fills = La solución llena el tablero.
verdict-leaves-gaps = La solución deja casillas vacías.
verdict-none = No hay solución: es imposible unir todas las parejas.
verdict-none-filling = No hay solución: es imposible unir todas las parejas y llenar el tablero.
verdict-none-holding =
    { $fill ->
        [false] No hay solución: con las conexiones dadas, es imposible unir todas las parejas.
       *[true] No hay solución: con las conexiones dadas, es imposible unir todas las parejas y llenar el tablero.
    }
verdict-title-none = Sin solución
verdict-title-undecided = Aún sin respuesta
verdict-title-unproven = Resuelto, quizá haya otra
verdict-title-several = Resuelto, pero hay varias
verdict-title-one = Resuelto
verdict-badge-none = Sin solución
verdict-badge-undecided = Sin decidir
verdict-badge-unproven = Con solución, quizá no única
verdict-badge-several = Varias soluciones
verdict-badge-one = Solución única
verdict-badge-fills = Llena el tablero
verdict-badge-leaves-gaps = Deja casillas vacías

## view

view-zoom-out = Alejar
view-zoom-fit = Ver el tablero entero
view-zoom-in = Acercar
view-board = Tablero
view-grid =
    { $name }, { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } por { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }
view-polygons =
    { $cells ->
        [one] { $name }, { $cells } celda
       *[other] { $name }, { $cells } celdas
    }
view-cell = { CAP($place) }, { JOIN($contents, ", ") }
view-cell-empty = { CAP($place) }, vacía
view-hole = hueco
view-bridge = puente
view-dot = punto { $pair }
view-lone = aún sin pareja
view-pipe = tubería { $pair }
view-piece = tubería
view-wall = muro en el lado { $side }
view-warp = portal a la { $place }
view-mark-focus = mira aquí
view-mark-evidence = indicio
view-mark-wrong = marcada como errónea
view-mark-empty = falta llenarla
view-mark-difference = difiere entre las soluciones
view-mark-maybe = una tubería supuesta
view-mark-cross = un lado marcado sin tubería
view-mark-miscrossed = marcada sin tubería por error
view-mark-trial = de prueba
view-mark-erase = una tubería que hay que borrar
view-mark-cut = donde hay que cortar una tubería

## way

way-up = hacia arriba
way-down = hacia abajo
way-left = a la izquierda
way-right = a la derecha
way-up-left = hacia arriba a la izquierda
way-up-right = hacia arriba a la derecha
way-down-left = hacia abajo a la izquierda
way-down-right = hacia abajo a la derecha
way-to = { $way } hasta la { $place }
way-through-warp = { $way } por el portal
way-through-warp-to = por el portal hasta la { $place }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, " ") }
words-capitalised = { CAP($name) }
