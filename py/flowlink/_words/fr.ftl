### French. Model-translated; no native speaker has reviewed it.
### The player is "vous". A no-break space (U+00A0) stands before : ; ? ! % and inside « ».
###
### board, puzzle: grille · square, cell: case · dot: point · pair: paire · pipe, flow: tuyau · end: bout
### piece: morceau · stretch: tronçon · link: liaison · way: issue, passage · bend: coude · U-turn: demi-tour
### bridge: pont · lane: voie · warp: portail · wall: mur · hole: trou · area: zone · fill: remplissage
### move: coup · hint: indice · trial: essai · drill: exercice · wrong turn: faux pas · solver: solveur
### daily: défi · streak: série · par: temps cible · Journey: Parcours · pack: pack · tier: niveau · screenshot: capture
### ringed: cerclé · crossed: barré · shaded: teinté · dead end: impasse · chokepoint: goulet · what-if: hypothèse
### The other techniques are named under "technique".
###
### Every $pair, $pipe and $end is masculine and every $square and $area feminine, each with its article.
### A pair has the forms "de" (du rouge) and "bare" (rouge). A colour's .gender is "vowel" if "le" elides before it.
### The dot of route-dot has the form "to" (au point). A place has the forms "the" (la case 12) and "after-case", which follows the word "case".

## advice

advice-solved = La grille est résolue.
advice-unknown = Le solveur a manqué de temps sur cette grille : il ne peut pas dire ce qui est juste.
advice-unchecked = Le solveur a manqué de temps pour vérifier vos tuyaux.
advice-bad-until = until doit valoir "idea", "drawable" ou "pipe", et non { $given }.
advice-step-hole = Un tuyau ne peut pas traverser un trou.
advice-step-wall = Un tuyau ne peut pas traverser un mur.
advice-step-jump = Un tuyau ne peut pas sauter de case.
advice-step-bridge = Un tuyau ne peut pas tourner sur un pont.
advice-step-back = Un tuyau ne peut pas revenir sur lui-même.
advice-unexplained = Aucune raison simple ne le montre, mais le solveur a prouvé qu’aucune solution ne passe par là.
advice-unexplained-together = Aucune raison simple ne le montre, mais le solveur a prouvé qu’avec vos autres tuyaux, aucune solution ne passe par là.
advice-unexplained-mark = Aucune raison simple ne le montre, mais le solveur a prouvé qu’un tuyau doit franchir cette croix.
advice-stuck-time = La recherche d’une raison a atteint sa limite de temps.
advice-stuck-search = Ici, les règles ne donnent pas la suite. La grille a une seule solution, mais seule une recherche la trouve.
advice-stuck-several = Ici, les règles ne donnent pas la suite. La grille a plusieurs solutions, et aucun raisonnement ne peut les départager.
advice-stuck-undecided = Ici, les règles ne donnent pas la suite. Le solveur a manqué de temps pour savoir si la grille a exactement une solution.
advice-from-the-solution = Ce coup vient de la solution du solveur.
advice-from-a-solution = Ce coup vient d’une solution compatible avec vos tuyaux.
advice-wrong-pipes =
    { $count ->
        [1] Un tuyau fait fausse route, en { $place }.
       *[other] { $count } tuyaux font fausse route, le premier en { $place }.
    }
advice-wrong-marks =
    { $count ->
        [1] Une croix est fausse, en { $place }.
       *[other] { $count } croix sont fausses, la première en { $place }.
    }
advice-partly-checked = Aucune erreur trouvée, mais certains tuyaux n’ont pas pu être vérifiés.
advice-nothing-drawn = Aucun tuyau n’est encore tracé.
advice-right = Tout ce qui est tracé est juste.
advice-solved-in =
    { $count ->
        [one] Grille résolue en { $count } coup.
       *[other] Grille résolue en { $count } coups.
    }
advice-revealed =
    { $count ->
        [one] { $count } coup est tiré de la solution.
       *[other] { $count } coups sont tirés de la solution.
    }
advice-fills = Le solveur a prouvé que la solution remplit la grille, et les coups s’appuient sur ce fait.
advice-out-of-time =
    { $count ->
        [0] Le temps a manqué dès le début.
        [one] Le temps a manqué après { $count } coup.
       *[other] Le temps a manqué après { $count } coups.
    }
advice-out-of-reasons =
    { $count ->
        [0] Le raisonnement bloque dès le début.
        [one] Le raisonnement bloque après { $count } coup.
       *[other] Le raisonnement bloque après { $count } coups.
    }
advice-several = La grille a plusieurs solutions.
advice-contradiction = Quoi que l’on trace, il n’y a pas de solution.
advice-look-again = Regardez bien le cercle.
advice-other-way = Une solution passe plutôt par ici.

## app

app-name = Flowlink
app-tabs = Navigation principale
app-folded-tabs = Pages
app-title = { $page } · Flowlink
app-page-start = Accueil
app-page-solve = Solveur
app-page-stuck = Indices pour votre niveau
app-page-play = Jouer
app-page-daily = Défi
app-page-journey = Parcours
app-page-learn = Leçons
app-page-practice = S’exercer
app-page-review = Bilan
app-page-make = Créer
app-page-guide = Guide
app-page-ratings = Difficulté
app-theme-dark = Passer au thème sombre
app-theme-light = Passer au thème clair
app-language = Langue
app-language-offline = Cette langue n’a pas pu être téléchargée. Réessayez une fois en ligne.
app-translated = Toutes les langues sauf l’anglais sont traduites par un modèle d’IA, sans relecture par un locuteur natif.
app-loading = Préparation
app-load-again = Recharger
app-install = Installer l’appli
app-single-file = Télécharger en un fichier
app-make = Créer des grilles
app-ratings = Calcul de la difficulté
app-licences = Licences
app-notice = Flowlink est un projet indépendant, ni affilié à Big Duck Games LLC ni approuvé par cette société. « Flow Free » est une marque de son propriétaire. Vos grilles et vos images ne quittent jamais cet appareil, et il n’y a aucun pistage.

## board

board-huge-number = un nombre énorme
board-no-dots = La grille n’a aucun point.
board-bad-width = La largeur doit être un entier de 1 à { $most }, et non { $given }.
board-bad-height = La hauteur doit être un entier de 1 à { $most }, et non { $given }.
board-too-large = La grille mesure { $width }x{ $height } ; le maximum est { $most }x{ $most }.
board-not-object = Une grille doit être un objet JSON, et non { $given }.
board-missing-keys = La grille n’a pas de "{ JOIN($keys, "\" ni de \"") }".
board-not-list = "{ $key }" doit être une liste, et non { $given }.
board-not-paths = Les chemins doivent former une liste, chacun étant une liste de cases [ligne, colonne] en nombres entiers, et non { $given }.
board-not-pipes = Les tuyaux doivent former une liste, chacun étant une liste de cases.
board-not-marks = Les croix doivent former une liste, avec deux cases pour chacune.
board-drawn-outside = { $key } : la case { $given } est hors de la grille.
board-no-such-pair = pair doit être un entier de 0 à { $last }, et non { $given }.
board-short-path = { $key } doit avoir au moins deux cases, pour ses points.
board-not-cell = { $key } : une case s’écrit [ligne, colonne] en nombres entiers, et non { $given }.
board-outside = { $key } : la case [{ $row }, { $column }] est hors de la grille, dont les lignes vont de 0 à { $bottom } et les colonnes de 0 à { $right }.
board-not-link = { $key } doit être une liste de deux cases, et non { $given }.
board-not-fill = "fill" doit valoir true ou false, et non { $given }.
board-not-hex = "hex" doit valoir "even-q" ou "odd-q", et non { $given }.
board-name-count = "{ $key }" a { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    } pour { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }.
board-not-label = { $key } doit compter de 1 à { $most } caractères, et non { $given }.
board-same-label = { $key } : deux paires portent l’étiquette { $given }.
board-not-colour = { $key } doit être de la forme "#ff0000", et non { $given }.
board-damaged-link = Ce lien de partage est abîmé ou tronqué.
board-bridge-on-hole = Le pont en { $place } est sur un trou.
board-stray-wall = Un mur sépare { FORM($one, "the") } et { FORM($other, "the") }, qui ne se touchent pas.
board-warp-to-itself = Le portail en { $place } mène à sa propre case.
board-warp-off-lane = Le portail entre { FORM($one, "the") } et { FORM($other, "the") } n’est pas dans l’axe d’une voie de son pont.
board-dot-on-hole = Le point { $label } en { $place } est sur un trou.
board-dot-on-bridge = Le point { $label } en { $place } est sur un pont.
board-dot-on-dot = Le point { $label } en { $place } est sur un autre point.
board-no-step = Aucun tuyau ne peut passer de { FORM($one, "the") } à { FORM($other, "the") }.
board-not-corner = { $key } : un sommet s’écrit [x, y] en entiers ne dépassant pas { NUMBER($most, useGrouping: 0) }, et non { $given }. Mettez le dessin à l’échelle et arrondissez.
board-many-polygons = La grille a { NUMBER($count, useGrouping: 0) } polygones ; le maximum est { NUMBER($most, useGrouping: 0) }.
board-corner-count = { $key } a { $count ->
        [one] { $count } sommet
       *[other] { $count } sommets
    } ; une case en a de 3 à { $most }.
board-many-corners = Les polygones ont { NUMBER($count, useGrouping: 0) } sommets en tout ; le maximum est { NUMBER($most, useGrouping: 0) }.
board-polygons-size = Une grille de { $count } polygones a une largeur de { $count } et une hauteur de 1, et non { $width } et { $height }.
board-polygons-key = Une grille de polygones ne peut pas avoir de "{ $key }".
board-cell-flat = La case { $cell } n’a pas de surface : il lui faut trois sommets non alignés.
board-cell-tangled = Le contour de la case { $cell } se croise ou se touche : donnez ses sommets dans l’ordre.
board-cell-thin = La case { $cell } est trop fine pour contenir un point.
board-cell-small = La case { $cell } est trop petite, par rapport aux autres, pour contenir un point.
board-overlap = Les cases { $cell } et { $other } se chevauchent.
board-near-miss = Le sommet { $corner } de la case { $cell } est sur le contour de la case { $other }, ou presque. Des cases qui se touchent doivent avoir les mêmes sommets.

## book

book-title = Grilles Flowlink
book-one-tier =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } grille de niveau { $tier }
       *[other] { NUMBER($count, useGrouping: 0) } grilles de niveau { $tier }
    }
book-many-tiers = { NUMBER($count, useGrouping: 0) } grilles, du niveau { $easiest } au niveau { $hardest }
book-how-to-play = Comment jouer
book-solutions = Solutions
book-all-puzzles = Grilles
book-notes = Notes
book-puzzle = grille { NUMBER($first, useGrouping: 0) }
book-puzzles = grilles { NUMBER($first, useGrouping: 0) } à { NUMBER($last, useGrouping: 0) }
book-page = page { NUMBER($page, useGrouping: 0) }
book-page-title = Page { NUMBER($page, useGrouping: 0) }
book-caption = { CAP($tier) } · { $size }
book-caption-short = { CAP($tier) }
book-size = { $width }×{ $height }
book-rule-colour = Reliez chaque paire de points identiques par une ligne. Une ligne va de case en case, par un côté commun.
book-rule-numbers = Reliez chaque paire de nombres égaux par une ligne. Une ligne va de case en case, par un côté commun.
book-rule-apart = Les lignes ne bifurquent jamais et ne partagent aucune case.
book-rule-apart-but-bridges = Les lignes ne bifurquent jamais et ne partagent aucune case, sauf sur un pont.
book-rule-fill = Toutes les cases doivent être utilisées.
book-rule-fill-mostly = Toutes les cases doivent être utilisées, sauf dans les grilles marquées d’un *.
book-rule-no-fill = Des cases peuvent rester vides.
book-rule-walls = Aucune ligne ne franchit un trait épais, que ce soit un mur ou le bord d’un trou.
book-rule-bridges = Une case à deux rails est un pont : les lignes passent tout droit dessus ou dessous, sans tourner.
book-rule-bridges-filled = Une case à deux rails est un pont : les lignes passent tout droit dessus ou dessous, sans tourner. Si toutes les cases doivent être utilisées, chaque voie du pont doit l’être aussi.
book-rule-warps = Une ligne qui sort par une flèche revient par la flèche à l’autre bout de sa rangée ou de sa colonne, ou par celle qui porte le même petit numéro.
book-rule-corners = Quelle que soit leur forme, des cases qui ne se touchent que par un coin ne sont pas voisines.
book-rule-unique = Chaque grille a une seule solution.
book-unfit-impossible = { $board } : aucune solution, la grille est donc écartée.
book-unfit-ambiguous = { $board } : plusieurs solutions, la grille est donc écartée.
book-unfit-unproven = { $board } : l’unicité n’a pas été prouvée à temps, la grille est donc écartée.
book-unfit-late = { $board } : la difficulté n’a pas été mesurée à temps, la grille est donc écartée.
book-repeated = { $board } : identique à { $first }, la grille est donc écartée.
book-empty = Il n’y a aucune grille à mettre dans le livre.
book-long-title = Le titre compte { NUMBER($count, useGrouping: 0) } caractères ; le maximum est { $most }.
book-long-author = Le nom de l’auteur compte { NUMBER($count, useGrouping: 0) } caractères ; le maximum est { $most }.
book-long-copyright = La page de copyright compte { NUMBER($count, useGrouping: 0) } caractères ; le maximum est { $most }.
book-tall-copyright = La page de copyright a plus de lignes qu’elle ne peut en contenir.
book-bad-page = Le format de page est { $names }, ou une taille comme 6x9in ou 170x240mm, et non { $given }.
book-bad-page-size = Les côtés d’une page doivent mesurer de 100 à 1200 mm (4 à 47 pouces), et non { $given }.
book-cramped = Les plus petites cases font { NUMBER($mm, minimumFractionDigits: 1) } mm de large. Agrandissez la page, ou mettez-y moins de grilles.
book-small-type = Les plus petits caractères font { NUMBER($points, minimumFractionDigits: 1) } pt, et l’impression à la demande en exige 7. Agrandissez la page.
book-thin = Ce livre a { $count } pages, et l’impression à la demande en exige { $least }. Ajoutez des grilles pour le faire relier.
book-bad-font = La police { $file } est inutilisable ; il faut un fichier TrueType. ({ $cause })
book-needs-shaping = « { $text } » ne peut pas être composé dans ce PDF, à cause du caractère { $code } : les écritures liées ou de droite à gauche demandent un navigateur. La page Créer du site imprime un livre dans toutes les écritures.
book-no-letter = Aucune police trouvée ne contient « { $letter } » ({ $code }), nécessaire pour « { $text } ». Indiquez une police TrueType qui le contient, avec --font FILE.ttf (font= en Python) : par exemple IPAexGothic pour le japonais, ou WenQuanYi Micro Hei pour le chinois. Noto Sans CJK n’est pas une police TrueType.
book-refused = Grille { NUMBER($number, useGrouping: 0) } : { $problem }
book-refused-named = Grille { NUMBER($number, useGrouping: 0) } ({ $name }) : { $problem }

## certificate

certificate-rating = { CAP($tier) } · { $score }/100
certificate-rating-technique = { CAP($tier) }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { CAP($tier) }<spare> · { $score }/100</spare> · Bases seules
certificate-unique = Une solution
certificate-unique-fair = <spare>Une solution · </spare>Sans deviner
certificate-impossible = Sans solution
certificate-several = Plusieurs solutions
certificate-none = Non certifiée
certificate-checking = Vérification…
certificate-title = Cette grille
certificate-score = { CAP($tier) } : { $score } sur 100
certificate-score-why = Mesuré sur cette grille, par rapport à celles de sa taille. <link>Calcul de la difficulté</link>
certificate-unique-why = Une recherche exhaustive a prouvé qu’il n’y en a pas d’autre.
certificate-unique-why-no-fill = Une recherche exhaustive a prouvé qu’il n’y en a pas d’autre, même si des cases peuvent rester vides.
certificate-fair = Sans deviner
certificate-fair-why = Chaque coup découle d’une technique, sans longue hypothèse. Les indices les donnent un par un.
certificate-what-if = Longue hypothèse requise
certificate-what-if-why = À un moment, il faut supposer un coup et le suivre assez loin.
certificate-trial = Tâtonnements possibles
certificate-trial-why = Les techniques des indices ne suffisent pas à finir cette grille.
certificate-basic = Les techniques de base suffisent
certificate-basic-why = Son score compte les faux pas possibles. Aucun de ses coups ne demande de technique avancée.
certificate-hardest = Technique la plus dure : { $technique }
certificate-hardest-why = { $idea } <link>Suivre la leçon</link>
certificate-not = Non certifiée
certificate-checking-why = Cette grille est en cours de vérification.
certificate-failed-why = Cette grille n’a pas pu être vérifiée. { $reason }
certificate-doubt = Si quelque chose vous semble faux, copiez un rapport et envoyez-le au responsable de ce site. Il contient la grille et vos tuyaux.
certificate-copy = Copier un rapport
certificate-copied = Rapport copié.
certificate-report =
    Rapport de certificat Flowlink
    Grille : { $board }
    Annoncé : { $claimed }
    Mes tuyaux : { $pipes }
    Navigateur : { $browser }
    Ce qui semble faux :{ " " }

## coach

coach-unit-square =
    { $form ->
        [plural] cases
       *[singular] case
    }
coach-unit-cell =
    { $form ->
        [plural] cases
       *[singular] case
    }
coach-pair =
    { $form ->
        [bare] { $colour }
        [de] { GENDER($colour) ->
            [vowel] de l’{ $colour }
           *[other] du { $colour }
        }
       *[other] { GENDER($colour) ->
            [vowel] l’{ $colour }
           *[other] le { $colour }
        }
    }
coach-pair-with-label =
    { $form ->
        [bare] { $colour } { $label }
        [de] { GENDER($colour) ->
            [vowel] de l’{ $colour } { $label }
           *[other] du { $colour } { $label }
        }
       *[other] { GENDER($colour) ->
            [vowel] l’{ $colour } { $label }
           *[other] le { $colour } { $label }
        }
    }
coach-pair-by-label =
    { $form ->
        [bare] { $label }
        [de] du tuyau { $label }
       *[other] le tuyau { $label }
    }
coach-a-pipe =
    { $form ->
        [de] d’un tuyau
       *[other] un tuyau
    }
coach-the-pipe =
    { $form ->
        [de] du tuyau
       *[other] le tuyau
    }
coach-this-pipe =
    { $form ->
        [de] de ce tuyau
       *[other] ce tuyau
    }
coach-pipe-through = le tuyau passant par { $square }
coach-end = ce bout { FORM($pair, "de") }
coach-end-at = { $pair } en { $place }
coach-loose-end = ce bout libre
coach-loose-end-at = le bout libre en { $place }
coach-square-this = cette { $unit }
coach-square-marked = la { $unit } marquée
coach-square-each = chaque { $unit } marquée
coach-square-faulty = la { $unit } « ! »
coach-square-shaded = la { $unit } teintée
coach-square-ring = la case cerclée de rouge
coach-square-corner = cette case d’angle
coach-square-at = la { $unit } { FORM($place, "after-case") }
coach-area = la zone teintée
coach-area-at = la zone de { $count } { FORM($unit, "plural") } en { $place }
coach-obstacle-colour = une autre couleur
coach-obstacle-loop = une boucle
coach-obstacle-dead-end = une impasse
coach-obstacle-mark = une de vos croix
coach-obstacle-taken = une { $unit } nécessaire à un autre tuyau
coach-look = Regardez { $spot }.
coach-wait = { CAP($pair) } doit attendre.
coach-one-way = { CAP($end) } n’a qu’une issue.
coach-one-way-left = { CAP($end) } n’a qu’une issue. Ailleurs, il bute sur { OR($obstacles) }.
coach-one-way-each = Chaque bout cerclé n’a qu’une issue.
coach-corner = { CAP($square) } doit être remplie et n’a que deux côtés libres : un tuyau passe donc par les deux.
coach-bridge = Chaque voie d’un pont doit être remplie, et un tuyau ne peut pas y tourner.
coach-bridge-at = Chaque voie du pont en { $place } doit être remplie, et un tuyau ne peut pas y tourner.
coach-nook = { CAP($square) } n’a plus que deux côtés libres : { $pipe } doit donc la remplir.
coach-touches = { CAP($end) } touche son autre bout, et aucun tuyau ne se longe lui-même : ils se rejoignent donc.
coach-touches-soon = { CAP($end) } toucherait bientôt son autre bout, et aucun tuyau ne se longe lui-même : ils se rejoignent donc.
coach-bends-too = { CAP($square) } doit former un coude. La { $unit } au creux d’un coude ne peut s’y relier sans demi-tour : elle en forme donc un aussi.
coach-other-sides = { CAP($square) } ne peut pas se relier au tuyau voisin sans demi-tour : elle utilise donc ses deux autres côtés.
coach-hug = Les bouts { FORM($pair, "de") } touchent le même mur (les tuyaux comptent comme murs), sans autre bout entre eux. On le longe presque toujours : un détour isolerait des { FORM($unit, "plural") }.
coach-suppose = Et si { $pipe } passait par là ?
coach-suppose-bend = Et si { $pipe } tournait ainsi ?
coach-suppose-ways = Et si { $pipe } allait { $ways } ?
coach-suppose-unused = Et si aucun tuyau ne passait ici ?
coach-suppose-unused-at = Et si aucun tuyau n’allait { $ways } depuis { FORM($place, "the") } ?
coach-suppose-as-drawn = Et si le tuyau restait tel quel ?
coach-further = Regardez plus loin.
coach-forces =
    { $count ->
        [one] Cela forcerait un coup.
       *[other] Cela forcerait d’autres coups.
    }
coach-forces-bend = Cela forcerait un coude.
coach-forces-bends = Des coudes s’emboîteraient en diagonale.
coach-runs-into = Il buterait sur { $obstacle }.
coach-alongside = Il se longerait lui-même.
coach-u-turn = Il se longerait lui-même. Il ne reste qu’une issue.
coach-alongside-shown = Il se longerait lui-même là où les { FORM($unit, "plural") } rouges se touchent.
coach-loop = Cela fermerait une boucle.
coach-clash = Cela relierait deux couleurs.
coach-stuck = Le tuyau serait coincé.
coach-no-way-through =
    { $but ->
        [u-turn] On ne pourrait plus traverser { $square } sans demi-tour.
        [loop] On ne pourrait plus traverser { $square } sans faire une boucle.
       *[none] On ne pourrait plus traverser { $square }.
    }
coach-no-way-out =
    { $but ->
        [u-turn] { CAP($pipe) } ne pourrait plus quitter { $square } sans demi-tour.
        [loop] { CAP($pipe) } ne pourrait plus quitter { $square } sans faire une boucle.
       *[none] { CAP($pipe) } ne pourrait plus quitter { $square }.
    }
coach-no-dot-one-way =
    { $clash ->
        [true] Le seul passage restant par { $square } relierait deux couleurs. Seul un point pourrait s’y trouver.
       *[false] Le seul passage restant par { $square } reviendrait sur lui-même. Seul un point pourrait s’y trouver.
    }
coach-no-dot-no-way =
    { $clash ->
        [true] Aucun tuyau ne pourrait traverser { $square } sans faire demi-tour ou rencontrer une autre couleur. Seul un point pourrait s’y trouver.
       *[false] Aucun tuyau ne pourrait traverser { $square } sans faire demi-tour dans ce coude. Seul un point pourrait s’y trouver.
    }
coach-no-dot-nested =
    { $clash ->
        [true] Des coudes s’emboîteraient en diagonale, mais le dernier, sur { $square }, relierait deux couleurs. Seul un point pourrait s’y trouver.
       *[false] Des coudes s’emboîteraient en diagonale, mais le dernier, sur { $square }, manque de place. Seul un point pourrait s’y trouver.
    }
coach-cut-off = Les deux bouts { FORM($pair, "de") } seraient coupés l’un de l’autre.
coach-sealed = { CAP($area) } serait isolée : aucune paire ne pourrait y entrer puis en sortir.
coach-sealed-odd = { CAP($area) } aurait un nombre impair de bouts ({ $count }), or ils se relient deux à deux.
coach-sealed-twice = Il y aurait deux zones séparées que seul { $pair } peut remplir.
coach-sealed-pocket = { CAP($area) } n’aurait qu’une ouverture : un tuyau pourrait y entrer, mais pas en sortir.
coach-sealed-one-way =
    { $count ->
        [one] { CAP($area) } aurait une entrée mais pas de sortie, car { $pairs } ne peut pas atteindre son autre bout par là.
       *[other] { CAP($area) } aurait une entrée mais pas de sortie, car { $pairs } ne peuvent pas atteindre leur autre bout par là.
    }
coach-chokepoint = { CAP($pairs) } auraient tous deux besoin de { $square }.
coach-cross = { CAP($pairs) } se croiseraient, car leurs bouts alterneraient le long du bord doré.
coach-cross-spoken = { CAP($pairs) } se croiseraient, car leurs bouts alterneraient au bord de la zone libre.
coach-gap = Une brèche de { $width } { FORM($unit, "plural") } devrait laisser passer { $count } paires.
coach-gap-at = Une brèche de { $width } { FORM($unit, "plural") } en { $place } devrait laisser passer { $count } paires.
coach-shades = Dans { $area }, les { FORM($unit, "plural") } claires compteraient pour { $light } et les foncées pour { $dark } (un bout compte pour moitié), or les tuyaux les alternent.
coach-all-fail = Chaque passage indiqué mène à un échec.
coach-all-fail-spoken = Tous les autres passages mènent à un échec.
coach-all-lack-dots = Pour { $pipe }, tout autre passage lance une diagonale de coudes emboîtés, sans point pour l’arrêter.
coach-no-choice = { CAP($pipe) } n’a donc pas le choix.
coach-then-same = Il en va de même plus loin.
coach-then-repeats = L’idée se répète ensuite.
coach-then-more = Le bon passage force d’autres coups.
coach-then-forced = La suite est forcée.
coach-draw-along = Tracez { $pair } le long du mur.
coach-finish = Terminez { $pairs }.
coach-extend = Prolongez { $pairs }.
coach-extend-and-draw =
    { $count ->
        [one] Prolongez { $pairs }, puis tracez ce morceau.
       *[other] Prolongez { $pairs }, puis tracez ces morceaux.
    }
coach-draw =
    { $count ->
        [one] Tracez ce morceau. Sa couleur viendra plus tard.
       *[other] Tracez ces morceaux. Leurs couleurs viendront plus tard.
    }
coach-leg =
    { $count ->
        [1] { $way }
       *[other] de { $count } cases { $way }
    }
coach-route = Depuis { FORM($place, "the") }, faites avancer { $pipe } { $last }.
coach-route-turning = Depuis { FORM($place, "the") }, faites avancer { $pipe } { JOIN($legs, ", ") }, puis { $last }.
coach-note-fill = Le solveur a prouvé que la solution remplit la grille.
coach-note-tight = Le solveur a prouvé qu’ici, aucun tuyau ne se longe lui-même.
coach-note-fill-tight = Le solveur a prouvé que la solution remplit la grille et qu’aucun tuyau ne se longe lui-même.
coach-note-thumb = Une astuce, pas une preuve. Ici, le solveur la confirme.
coach-wrong = { CAP($pipe) } fait fausse route ici.
coach-wrong-at = { CAP($pipe) } fait fausse route en { $place }.
coach-take-back = Ramenez { $pipe } jusqu’ici.
coach-take-back-to = Ramenez { $pipe } jusqu’à { FORM($place, "the") }.
coach-wrong-from-here = Selon le solveur, il est faux à partir d’ici.
coach-goes-elsewhere = Le tuyau qui passe par { $square } va déjà ailleurs.
coach-mark-wrong = Cette croix est fausse.
coach-mark-wrong-at = Une croix en { $place } est fausse.
coach-mark-crossed = Un de vos tuyaux franchit cette croix, et ce tuyau est juste.
coach-mark-remove = Retirez la croix.
coach-mark-remove-at = Retirez la croix entre { FORM($place, "the") } et { FORM($other, "the") }.

## colour

colour-red = rouge
colour-green = vert
colour-blue = bleu
colour-yellow = jaune
colour-orange = orange
    .gender = vowel
colour-cyan = cyan
colour-magenta = magenta
colour-maroon = bordeaux
colour-purple = violet
colour-white = blanc
colour-grey = gris
colour-lime = vert fluo
colour-tan = beige
colour-dark-blue = bleu foncé
colour-teal = bleu canard
colour-pink = rose
colour-brown = marron
colour-olive = vert olive
colour-cream = crème
colour-light-green = vert clair
colour-light-blue = bleu clair
colour-lilac = lilas

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, des cases peuvent rester vides)
command-another = Autre solution :
command-try-no-fill = Les paires peuvent être reliées si des cases restent vides, comme au Numberlink : essayez --no-fill.
command-still-proving = Résolue ; la recherche d’une deuxième solution continue. --first l’évite ; --timeout la limite.
command-cases = Cas exclus
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }, non prouvé] { $text }
    }
command-stage-where = Où :
command-stage-why = Pourquoi :
command-stage-move = Coup :
command-pair = { $label } relie les cases { NUMBER($one, useGrouping: 0) } et { NUMBER($other, useGrouping: 0) }
command-pipe = { $label } relie les cases { NUMBER($one, useGrouping: 0) } et { NUMBER($other, useGrouping: 0) } : { $cells }
command-walls = Murs : { $walls }
command-book =
    { $count ->
        [one] { $file } : { NUMBER($count, useGrouping: 0) } grille sur { NUMBER($pages, useGrouping: 0) } pages
       *[other] { $file } : { NUMBER($count, useGrouping: 0) } grilles sur { NUMBER($pages, useGrouping: 0) } pages
    }

## compare

compare-title = Comparer les moteurs
compare-goal = But
compare-prove = Prouver
compare-solve = Résoudre
compare-limits = Limite de temps par moteur
compare-limit = { $seconds } s
compare-cancel = Annuler
compare-again = Relancer
compare-python = Chargement de Python
compare-now-loading = Chargement : { $engine }…
compare-now-running = En cours : { $engine }…
compare-scales = L’échelle est logarithmique. Chaque moteur compte les étapes à sa façon.
compare-scales-and-load = L’échelle est logarithmique. Chaque moteur compte les étapes à sa façon. Python a d’abord mis { $time } à se charger.
compare-about-core = Balayage et preuve, en C
compare-about-grow = Le plus contraint d’abord, en C
compare-about-pysat = SAT, par CaDiCaL
compare-about-cdcl = SAT, en pur Python
compare-about-astar = Tuyaux courts d’abord, en Python
compare-solving = Calcul
compare-steps = Étapes
compare-loading = Chargement
compare-state-waiting = En attente
compare-state-loading = Chargement
compare-state-running = En cours
compare-state-cancelled = Annulé
compare-failed = Lancement raté
compare-solved = Résolue
compare-spent-core =
    { $steps ->
        [one] { $figure } cycle
       *[other] { $figure } cycles
    }
compare-spent-grow =
    { $steps ->
        [one] { $figure } cycle
       *[other] { $figure } cycles
    }
compare-spent-pysat =
    { $steps ->
        [one] { $figure } conflit
       *[other] { $figure } conflits
    }
compare-spent-cdcl =
    { $steps ->
        [one] { $figure } conflit
       *[other] { $figure } conflits
    }
compare-spent-astar =
    { $steps ->
        [one] { $figure } chemin
       *[other] { $figure } chemins
    }
compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
compare-cancelled = Annulé.
compare-parity = Le test du damier montre que cette grille ne peut pas être remplie : aucun moteur n’a eu à chercher.
compare-disagree = Les moteurs se contredisent. C’est un défaut de Flowlink : merci de signaler cette grille.
compare-none = Aucun moteur n’a terminé.
compare-one = Seul { $engine } a terminé, en { $time }.
compare-some = { $count } moteurs sur { $total } ont terminé et sont d’accord. Le plus rapide est { $engine }, en { $time }.
compare-all = Les { $total } moteurs ont terminé et sont d’accord. Le plus rapide est { $engine }, en { $time }.

## daily

daily-track-gentle = Détente
daily-track-classic = Classique
daily-track-variant = Variante
daily-track-label = Défi
daily-choose = { $track } : choisir un défi
daily-today = Défi du jour
daily-todays = Défis du jour
daily-of-year = Défi · { $year }
daily-countdown =
    { $hours ->
        [0] Dans { $minutes } min
       *[other] Dans { $hours } h
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } avec { $kind }
daily-basic = { $board }, bases seules
daily-streak-label =
    { $count ->
        [one] Série : { $count } jour. Calendrier
       *[other] Série : { $count } jours. Calendrier
    }
daily-next-today = Défi du jour
daily-next-gentle = Défi Détente
daily-next-classic = Défi Classique
daily-next-variant = Défi Variante
daily-next-free = Jeu libre
daily-changed = La date a changé, et le défi du jour aussi.
daily-play-it = Y jouer
daily-play-today = Défi du jour
daily-no-track = Défi introuvable
daily-no-track-why = La catégorie « { $asked } » n’existe pas. Choisissez parmi { JOIN($tracks, ", ") }.
daily-not-yet = Pas encore de grille ici
daily-opens = Ouverture le { $date }.
daily-not-a-date = « { $asked } » n’est pas une date de la forme { $example }.
daily-par = Temps cible estimé : { $par }
daily-par-under = Mieux que le temps cible estimé ({ $par })
daily-par-short = Cible ≈ { $par }
daily-par-about = Le temps cible est estimé d’après le raisonnement que demande la grille, et non d’après les temps des joueurs.
daily-with-par = { $board } · cible ≈ { $par }
daily-beat-short = Battre { $theirs }
daily-beat =
    { $hints ->
        [0] Un ami l’a résolue en { $theirs }. Ferez-vous mieux ?
        [one] Un ami l’a résolue en { $theirs }, avec { $hints } indice. Ferez-vous mieux ?
       *[other] Un ami l’a résolue en { $theirs }, avec { $hints } indices. Ferez-vous mieux ?
    }
daily-beat-ahead = Vous battez votre ami : { $yours } contre { $theirs }
daily-beat-level = Égalité avec votre ami, en { $theirs }
daily-beat-behind = Votre ami l’emporte : { $theirs } contre { $yours }
daily-beat-void = Votre ami a mis { $theirs }
daily-result = Votre résultat
daily-result-save = Enregistrer
daily-result-copy = Copier
daily-result-send = Envoyer
daily-share-beat = Battez mon temps : { $link }
daily-share = Partager
daily-share-title =
    { $track ->
        [gentle] Défi Détente Flowlink, { $date }
        [variant] Défi Variante Flowlink, { $date }
       *[classic] Défi Flowlink, { $date }
    }
daily-share-perfect = { $size } { CAP($tier) } · ⭐ Parfait
daily-share-solved = { $size } { CAP($tier) } · ✅ Résolu
daily-share-run = 🔥 { $count } jours d’affilée
daily-share-copied = Résultat copié. Il ne dévoile rien.
daily-calendar = Calendrier
daily-calendar-gentle = Défis Détente
daily-calendar-classic = Défis Classique
daily-calendar-variant = Défis Variante
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-current = Série
daily-longest = Record
daily-solved = Résolus
daily-day = { $date }, { $mark }
daily-day-late = { $date }, { $mark }, après le jour même
daily-rule = Une série compte chaque défi résolu le jour même, sauf si sa solution a été affichée.
daily-about-gentle = De petites grilles, qui prennent une minute ou deux.
daily-about-classic = Les plus petites grilles le lundi, les plus grandes le dimanche.
daily-about-variant = Ponts, murs, portails, trous et hexagones, à tour de rôle.
daily-times = Vos temps
daily-times-none =
    { $track ->
        [gentle] Résolvez un défi Détente : votre temps sera gardé ici.
        [variant] Résolvez un défi Variante : votre temps sera gardé ici.
       *[classic] Résolvez un défi Classique : votre temps sera gardé ici.
    }
daily-times-best = Record
daily-times-typical = Habituel
daily-times-hollow = Une barre creuse est une partie avec aide, qui n’établit pas de record.

## diagnosis

diagnosis-undecided = Aucune solution n’a été trouvée à temps, mais il peut y en avoir une.
diagnosis-one =
    { $exact ->
        [false] Il y a au moins 1 solution.
       *[true] Il y a exactement 1 solution.
    }
diagnosis-several =
    { $exact ->
        [false] Il y a au moins { $count } solutions, qui ont toutes en commun { $links }.
       *[true] Il y a exactement { $count } solutions, qui ont toutes en commun { $links }.
    }
diagnosis-links =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } liaison
       *[other] { NUMBER($count, useGrouping: 0) } liaisons
    }
diagnosis-links-at-least =
    { $count ->
        [one] au moins { NUMBER($count, useGrouping: 0) } liaison
       *[other] au moins { NUMBER($count, useGrouping: 0) } liaisons
    }
diagnosis-only-fill = Toutes les paires peuvent être reliées, mais pas en remplissant la grille.
diagnosis-no-cause = Il n’y a pas de solution. Le temps a manqué pour en trouver la cause.
diagnosis-all-clash =
    { $count ->
        [1] La paire { $labels } ne peut pas être reliée.
        [2] Les paires { $labels } ne peuvent pas être reliées toutes les deux.
       *[other] Les paires { $labels } ne peuvent pas toutes être reliées.
    }
diagnosis-some-clash =
    { $count ->
        [1] La paire { $labels } ne peut pas être reliée, même sans les autres.
        [2] Les paires { $labels } ne peuvent pas être reliées toutes les deux, même sans les autres.
       *[other] Les paires { $labels } ne peuvent pas toutes être reliées, même sans les autres.
    }
diagnosis-maybe-fewer = Le temps a manqué : les paires en cause sont peut-être moins nombreuses.

## edit

edit-prompt-dot =
    { $placed ->
        [0] Touchez deux cases pour { $name }.
        [1] Touchez l’autre bout pour { $name }.
       *[2] Touchez une case pour y déplacer { $name }.
    }
edit-prompt-pipe = Tracez un tuyau : ses bouts deviennent des points.
edit-prompt-hole = Touchez des cases pour les ôter ou les remettre.
edit-prompt-wall = Touchez le trait entre deux cases, ou les deux cases.
edit-prompt-bridge = Touchez une case où croiser des tuyaux.
edit-prompt-warp = Touchez le bord, ou deux cases à relier.
edit-pending-wall = Touchez la case derrière le mur.
edit-pending-warp = Touchez l’autre bout du portail.
edit-lacks-bridge = Une grille de cette forme n’a pas de ponts.
edit-lacks-warp = Une grille de cette forme n’a pas de portails.
edit-blocked-dot-by-hole = Pas de point sur un trou.
edit-blocked-dot-by-bridge = Pas de point sur un pont.
edit-blocked-hole-by-dot = Pas de trou sur un point. Retirez d’abord le point.
edit-blocked-hole-by-bridge = Pas de trou sur un pont. Retirez d’abord le pont.
edit-blocked-hole-by-warp = Pas de trou sur un portail. Retirez d’abord le portail.
edit-blocked-bridge-by-dot = Pas de pont sur un point. Retirez d’abord le point.
edit-blocked-bridge-by-warp = Pas de pont sur un portail. Retirez d’abord le portail.
edit-is-hole = Cette case est un trou.
edit-wall-apart = Un mur se place entre deux cases voisines.
edit-warp-touching = Ces cases se touchent déjà.
edit-warp-askew = Un portail doit être dans l’axe d’une voie de son pont.
edit-no-dots = La grille n’a aucun point. Touchez deux cases par couleur.
edit-lone-dot = { $name }, en { $place }, n’a pas de jumeau.
edit-lone-dots = { AND($names) } n’ont pas de jumeau.
edit-lone-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
edit-aside = Il n’y a pas de place pour { AND($things) }. Revenez en arrière pour tout retrouver.
edit-aside-dots =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
edit-aside-holes =
    { $count ->
        [one] { $count } trou
       *[other] { $count } trous
    }
edit-aside-walls =
    { $count ->
        [one] { $count } mur
       *[other] { $count } murs
    }
edit-aside-bridges =
    { $count ->
        [one] { $count } pont
       *[other] { $count } ponts
    }
edit-aside-warps =
    { $count ->
        [one] { $count } portail
       *[other] { $count } portails
    }
edit-aside-pipes = une partie des tuyaux
edit-colour = Couleur
edit-swatch =
    { $placed ->
        [0] { $name }, aucun point placé
        [1] { $name }, un point placé
       *[2] { $name }, deux points placés
    }
edit-tool = Outil
edit-tool-dot = Points
edit-tool-pipe = Tuyaux
edit-tool-hole = Trous
edit-tool-wall = Murs
edit-tool-bridge = Ponts
edit-tool-warp = Portails
edit-fill = Tout remplir
edit-shape = { $size } : taille et forme
edit-undo = Annuler
edit-redo = Rétablir
edit-checking = Analyse…
edit-check-failed = Vérification impossible
edit-more = Plus
edit-menu = Grille
edit-menu-open = Ouvrir
edit-menu-open-hint = Coller une grille, un lien, ou choisir un fichier
edit-menu-recent = Grilles récentes
edit-menu-recent-hint = Reprendre où vous en étiez
edit-menu-examples = Exemples
edit-menu-examples-hint = Une grille de chaque type
edit-menu-share = Partager
edit-menu-share-hint = Lien, intégration, fichiers et impression
edit-menu-play = Jouer cette grille
edit-menu-play-hint = Tracer les tuyaux vous-même
edit-menu-explain = Expliquer
edit-menu-explain-hint = Suivre le raisonnement pas à pas
edit-menu-compare = Comparer
edit-menu-compare-hint = Lancer chaque moteur sur cette grille
edit-menu-make = Créer des grilles
edit-menu-make-hint = Concevoir, rendre unique, imprimer un livre
edit-menu-settings = Réglages
edit-menu-settings-hint = Moteur, limites, damier et vérification
edit-menu-clear = Effacer
edit-menu-clear-hint = Retirer les tuyaux ou, à défaut, tout
edit-cleared = La grille est effacée. « Annuler » la rétablit.
edit-cleared-pipes = Les tuyaux sont effacés ; les points restent.

## embed

embed-open = Ouvrir dans Flowlink
embed-no-puzzle = Aucune grille fournie.
embed-reading = Lecture de la grille…
embed-solving = Calcul…
embed-show = Afficher
embed-puzzle = Grille
embed-solution = Solution
embed-one-solution = Une solution
embed-another = Une autre

## engine

engine-absent = Le moteur { $engine } est absent de cette version de Flowlink.
engine-failed =
    { $started ->
        [false] Le moteur { $engine } n’a pas pu démarrer.
       *[true] Le moteur { $engine } a échoué.
    }
engine-failed-because =
    { $started ->
        [false] Le moteur { $engine } n’a pas pu démarrer : { $cause }.
       *[true] Le moteur { $engine } a échoué : { $cause }.
    }

## fault

fault-path-count = Il y a { $paths ->
        [one] { $paths } chemin
       *[other] { $paths } chemins
    } pour { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }.
fault-not-joined = Le chemin { $label } ne relie pas ses deux points.
fault-off-board = Le chemin { $label } sort de la grille en { $place }.
fault-jump = Le chemin { $label } saute de { FORM($one, "the") } à { FORM($other, "the") }.
fault-wall = Le chemin { $label } traverse un mur en { $place }.
fault-turn = Le chemin { $label } tourne sur le pont en { $place }.
fault-used-twice = La case { FORM($place, "after-case") } est utilisée deux fois.
fault-gap = La grille n’est pas remplie : le premier vide est en { $place }.

## files

files-drop = Déposez une grille ou une capture
files-open-title = Ouvrir une grille
files-open = Ouvrir
files-pick = Choisir un fichier ou une capture
files-or-drop = ou le déposer ici
files-box = Grille sous forme de texte ou de lien
files-paste = Collez un lien, du JSON ou une grille :
files-help = Flowlink lit les grilles de lettres ou de nombres, CSV, JSON, puzz.link, Penpa+, pzprv3, Janko, ADC et les packs de niveaux du jeu. Rien ne quitte cet appareil.
files-reading = Lecture
files-rule = Remplissage
files-own-rule = Selon son format
files-fill = Tout remplir
files-no-fill = Cases vides permises
files-summary =
    { $count ->
        [one] { $size }, { $count } paire
       *[other] { $size }, { $count } paires
    }
files-is-this = Est-ce votre grille ?
files-other-readings = Ou l’une de celles-ci ?
files-nth-reading = Option { $number }
files-pick-reading = Si vous voyez votre grille, choisissez-la.
files-are-these = Ces grilles sont-elles les vôtres ?
files-guessed = Il a fallu les deviner d’après le texte. Choisissez-en une pour la voir de près.
files-leave-out = Ignorer
files-pasted = Grilles collées
files-choose =
    { $count ->
        [one] { $count } grille. Choisissez-la.
       *[other] { $count } grilles. Choisissez-en une.
    }
files-not-a-board = Pas une grille
files-earlier = Grilles précédentes
files-later = Grilles suivantes
files-first = Première grille affichée
files-range = <first/> à { NUMBER($last, useGrouping: 0) } sur { $total }
files-range-of-many = <first/> à { NUMBER($last, useGrouping: 0) }, et d’autres
files-gone = Ce navigateur n’a plus « { $name } ». Ouvrez-le de nouveau.
files-share-title = Partager la grille
files-way = Mode de partage
files-tab-link = Lien
files-tab-download = Fichier
files-tab-print = Papier
files-link = Lien
files-mode = Ouvre la grille
files-mode-play = À jouer
files-mode-solve = Avec sa solution
files-mode-edit = Dans l’éditeur
files-link-whole = Tout est dans le lien. Rien n’est mis en ligne.
files-link-long = Ce lien compte { $count } caractères, et certaines applis coupent les liens aussi longs.
files-link-local = Cette copie est sur votre appareil : pour ouvrir le lien, les autres le collent dans leur propre Flowlink.
files-copy-link = Copier le lien
files-link-copied = Lien copié.
files-copy-embed = Copier le code HTML
files-embed-copied = Code d’intégration copié.
files-send = Envoyer
files-format = Format
files-json = JSON
files-text = Grille texte
files-puzzlink = Adresse puzz.link
files-puzzlink-visit = Ouvrir dans puzz.link
files-penpa = Lien Penpa+
files-penpa-visit = Ouvrir dans Penpa+
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = Dessin SVG
files-png = Image PNG
files-with-solution = Avec la solution
files-writing = Écriture
files-image = La grille telle qu’elle sera enregistrée
files-content = Le texte du fichier
files-copy = Copier
files-download = Télécharger
files-no-png = Ce navigateur ne peut pas créer le PNG. Le dessin SVG contient la même image.
files-print = Imprimer
files-print-solution = Imprimer aussi la solution
files-own-page = Sur une page à part
files-print-fill = Reliez chaque paire. Remplissez toutes les cases.
files-print-no-fill = Reliez chaque paire. Des cases peuvent rester vides.
files-solution = Solution

## format

format-on-line = Ligne { NUMBER($line, useGrouping: 0) } : { $problem }
format-how = Tapez une rangée par ligne, comme "R..R", avec "." pour une case vide.
format-several = Le texte contient plus que cette seule grille. Donnez-en une à la fois.
format-empty = L’entrée est vide : elle ne contient aucune grille.
format-none-found = Aucune grille trouvée. Ligne { NUMBER($line, useGrouping: 0) } : { $problem }
format-unknown = { $text } n’est une grille dans aucun format connu. { $how }
format-unknown-link = { $text } n’est pas un lien puzz.link, pzv.jp, Kanpen, Penpa+ ou Flowlink. Les liens ne sont jamais téléchargés.
format-too-long = L’entrée dépasse { $megabytes } Mo, le maximum lu en une fois.
format-binary = Ce n’est ni du texte ni une image d’un type lisible.
format-zip = C’est un classeur, un document ou une archive zip. Enregistrez la grille en CSV ou en texte brut.
format-office = C’est un fichier Office. Enregistrez la grille en CSV ou en texte brut.
format-rtf = C’est du texte enrichi (RTF). Enregistrez la grille en texte brut.
format-pdf = C’est un PDF. Faites plutôt une capture d’écran de la grille.
format-gzip = Ce fichier est compressé avec gzip. Décompressez-le d’abord.
format-web-page = C’est une page web ou un dessin, sans données de grille. Essayez une capture d’écran.
format-more =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } autre
       *[other] { NUMBER($count, useGrouping: 0) } autres
    }
format-once = { $label } n’apparaît qu’une fois : { $place }.
format-once-on-line = { $label } n’apparaît qu’une fois : { $place } (ligne { NUMBER($line, useGrouping: 0) } du texte).
format-often = { $label } apparaît { NUMBER($count, useGrouping: 0) } fois : lignes { $rows } (colonnes { $columns }).
format-often-on-lines = { $label } apparaît { NUMBER($count, useGrouping: 0) } fois : lignes { $rows } (colonnes { $columns } ; lignes { $lines } du texte).
format-unpaired = En tout, { NUMBER($count, useGrouping: 0) } étiquettes ne forment pas de paire.
format-two-dots = Chaque étiquette doit avoir exactement deux points.
format-json-unused = La clé { $text } est inconnue et pourrait changer la grille. Décrivez la forme avec "holes", "walls", "bridges", "warps" ou "hex", et mettez les autres données sous "meta".
format-json-open-array = Le tableau JSON n’est jamais fermé : l’entrée est peut-être tronquée.
format-json-open = Ligne { NUMBER($line, useGrouping: 0) } : le JSON qui commence ici n’est jamais fermé.
format-json-deep = Le JSON a plus de { $most } niveaux d’imbrication, ce qui n’est le cas d’aucune grille.
format-json-large = Une valeur JSON dépasse de loin la plus grande grille, 100x100.
format-json-number = Un nombre a des milliers de chiffres.
format-json-invalid = Ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } : ce JSON n’est pas valide : { $reason }, au niveau de { $text }.
format-json-quotes = JSON n’accepte que les guillemets droits doubles (").
format-json-comma = JSON n’accepte pas de virgule après le dernier élément.
format-damaged-link = Ce lien de partage est abîmé ou tronqué. Recopiez-le en entier.
format-newer-link = Ce lien de partage vient d’une version plus récente de Flowlink. Mettez à jour pour l’ouvrir.
format-penpa-damaged = Ce lien Penpa+ est abîmé ou tronqué. Recopiez-le en entier.
format-penpa-grid = Ce lien Penpa+ a une grille de type { $text }. Seules les grilles à cases carrées sont lisibles.
format-penpa-shaded = Les cases foncées ont été lues comme des trous.
format-penpa-marks = Des marques de ce dessin Penpa+ ont été ignorées : ses règles diffèrent peut-être des règles habituelles.
format-penpa-rules = Cette grille énonce ses propres règles. Elle a été lue selon les règles habituelles, et des cases peuvent rester vides.
format-penpa-filled = Cette grille énonce ses propres règles. Elle a été lue selon les règles habituelles, et toutes les cases doivent être remplies.
format-kanpen = Ce lien Kanpen devrait avoir { $height } rangées de { $width } cases. Il est peut-être tronqué.
format-link-no-size = Ce lien s’arrête avant la taille de la grille. Il est peut-être tronqué.
format-variant = Cette grille est signalée comme une variante. Elle a été lue selon les règles habituelles.
format-other-kind = C’est une grille de type { $text }, et non un Numberlink ou un Arukone.
format-not-a-size = { $text } figure à la place de la taille de la grille.
format-unknown-dot = Le point en { $place } est un « ? » : son jumeau est donc inconnu.
format-pzprv3-no-grid = Ce fichier pzprv3 s’arrête avant sa grille.
format-pzprv3-rows = Ce fichier pzprv3 devrait avoir { $height } rangées, mais en a { $count }.
format-pzprv3-row =
    { $count ->
        [one] La ligne { NUMBER($line, useGrouping: 0) } a { NUMBER($count, useGrouping: 0) } case, mais la grille en fait { $width } de large.
       *[other] La ligne { NUMBER($line, useGrouping: 0) } a { NUMBER($count, useGrouping: 0) } cases, mais la grille en fait { $width } de large.
    }
format-pzprv3-left-out = Les tracés enregistrés qui bifurquent ou ne partent pas d’un point ont été ignorés.
format-adc-size = { $text } devrait être de la forme "SIZE 10X10".
format-adc-layers = Cette grille a { $layers } couches, et les grilles à couches ne sont pas prises en charge.
format-adc-line = Ligne { NUMBER($line, useGrouping: 0) } : { $text } devrait être de la forme "LINE#1 (0,0)-(4,2)".
format-adc-outside = Ligne { NUMBER($line, useGrouping: 0) } : le point ({ $x },{ $y }) est hors de la grille { $width }x{ $height }.
format-adc-twice = Ligne { NUMBER($line, useGrouping: 0) } : LINE#{ $label } figure deux fois.
format-adc-count = Ligne { NUMBER($line, useGrouping: 0) } : LINE_NUM vaut { NUMBER($promised, useGrouping: 0) }, mais le nombre de lignes LINE# est { NUMBER($count, useGrouping: 0) }.
format-janko-kind = Ligne { NUMBER($line, useGrouping: 0) } : c’est un autre type de jeu, et non un Arukone.
format-janko-no-problem = Cette grille Janko n’a pas de section "problem".
format-pack-square = { $part } contient { $text } au lieu d’une case de 0 à { NUMBER($last, useGrouping: 0) }.
format-pack-pipe = Le tuyau { NUMBER($number, useGrouping: 0) }
format-pack-holes = La liste des trous
format-pack-bridges = La liste des ponts
format-pack-walls = La liste des murs
format-pack-count = Le niveau devrait avoir { $promised } tuyaux, mais en donne { NUMBER($count, useGrouping: 0) }.
format-pack-wall = Un mur s’écrit avec deux cases séparées par "|".
format-pack-wrong = La solution de cette ligne est fausse : la ligne est peut-être abîmée. { $problem }
format-drawing-size = Ce dessin a été lu comme une grille { $width }x{ $height }.
format-drawing-warps = Ce dessin ne montre pas où mène chaque portail. Utilisez le JSON ou le lien de la grille.
format-drawing-stray = Ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } : { $text } n’a pas sa place dans ce dessin.
format-drawing-gap = Ligne { NUMBER($line, useGrouping: 0) } : ce dessin n’a pas de case en colonne { NUMBER($column, useGrouping: 0) }.
format-drawing-unread = { $text } ressemble à une grille dessinée, mais ne peut pas être lu ainsi.
format-answer-stray = Le trait en { $place } ne fait partie d’aucun chemin.
format-answer-illegible = Sur un dessin, on ne peut pas suivre les tuyaux à travers les portails ou les ponts hexagonaux. Utilisez JSON.
format-answer-size = La réponse fait { NUMBER($width, useGrouping: 0) } de large sur { NUMBER($height, useGrouping: 0) } de haut, mais la grille fait { $size }.
format-answer-shared = Le point en { $place } a la couleur d’une autre paire.
format-answer-guess = La grille de cette réponse n’est qu’une supposition : la réponse n’est donc pas jugée. Fournissez aussi la grille.
format-answer-none = Aucune réponse n’accompagne cette grille.
format-cannot-hold = { $format } ne peut pas contenir { $parts }. JSON et les liens de partage conviennent à toutes les grilles.
format-without = { $format } contient cette grille sans { $parts }.
format-unchecked-ambiguous = Le lien ne vérifie pas la réponse, car la grille a plusieurs solutions.
format-unchecked-impossible = Le lien ne vérifie pas la réponse, car la grille n’a pas de solution.
format-unchecked-timeout = Le lien ne vérifie pas la réponse, car aucune solution n’a été trouvée à temps.
format-checked-unproven = La vérification accepte une seule solution, dont l’unicité n’a pas été prouvée à temps.
format-name-json = JSON
format-name-text = Une grille texte
format-name-puzzlink = Une adresse puzz.link
format-name-penpa = Un lien Penpa+
format-name-pzprv3 = Un fichier pzprv3
format-name-adc = Un fichier ADC
format-name-svg = SVG
format-name-dimacs = Une formule DIMACS
format-name-share = Un code de partage
format-part-holes = les trous
format-part-walls = les murs
format-part-bridges = les ponts
format-part-warps = les portails
format-part-polygons = les polygones
format-part-hex = les hexagones
format-part-fill = la règle de remplissage
format-part-labels = les étiquettes
format-part-colours = les couleurs
format-part-paths = la solution
format-svg-unnamed = Grille
format-svg-fill = { $name }, { $size } : remplissez toutes les cases
format-svg-no-fill = { $name }, { $size } : des cases peuvent rester vides
format-path-outside = { $key } : la case { $cell } est hors de la grille.
format-path-jumps = { $key } saute de { FORM($one, "the") } à { FORM($other, "the") }.
format-path-loose = { $key } ne commence ni ne finit sur un point.
format-not-a-solution = Seule une solution peut être exclue. { $problem }
format-large-formula = La formule de cette grille aurait plus de { $most } clauses.

## gallery

gallery-examples = Exemples
gallery-first = Premiers pas
gallery-big = Grande
gallery-mixed = Mixte
gallery-recents = Grilles récentes
gallery-recent-made = Créée, { $size }
gallery-recent-started = Entamée, { $size }
gallery-recent-opened = Ouverte, { $size }
gallery-none = Les grilles que vous créez ou ouvrez seront gardées ici, avec leurs tuyaux.

## generate

generate-bad-size = Les grilles générées vont de { $least }x{ $least } à { $most }x{ $most }, et non { $width }x{ $height }.
generate-large-shape = La forme a { NUMBER($cells, useGrouping: 0) } cases ; le maximum pour créer une grille est { $most }.
generate-no-room = Il n’existe aucune { $order } : un tuyau occupe au moins { $cells } cases, il y a donc de la place pour { $pairs }.
generate-no-image = Il n’existe aucune { $order } : aucune case de la forme ne tombe sur une autre.
generate-no-bridge = Il n’existe aucune { $order } : il faut pour cela une grille à ponts.
generate-odd-pipes = Il n’existe aucune { $order } : il faut un nombre impair de tuyaux pour la remplir.
generate-even-pipes = Il n’existe aucune { $order } : il faut un nombre pair de tuyaux pour la remplir.
generate-missed = Aucune { $order } n’a été trouvée ; il n’en existe peut-être pas.
generate-missed-tier = Aucune { $order } n’a été trouvée ; il n’en existe peut-être pas. La plus proche est de niveau { $tier }, avec un score de { $score }.
generate-late = Aucune { $order } n’a été trouvée dans le temps imparti.
generate-board =
    { $kind ->
        [shape] grille de cette forme
        [cube] grille { $size } en cube
        [stack] grille { $size } en pile
        [rings] grille { $size } en anneaux
        [mosaic] grille { $size } en mosaïque
       *[other] grille { $size }
    }
generate-board-of-tier = { $board } de niveau { $tier }
generate-board-with = { $board } avec { $features }
generate-board-needing = { $board } demandant « { $technique } »
generate-with-holes = des trous
generate-with-walls = des murs
generate-with-bridges = des ponts
generate-with-warps = des portails
generate-with-hexes = des hexagones
generate-pairs =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } paire
       *[other] { NUMBER($count, useGrouping: 0) } paires
    }
generate-symmetry-half = une symétrie centrale
generate-symmetry-mirror = une symétrie en miroir
generate-large-draft = Le brouillon a { NUMBER($cells, useGrouping: 0) } cases ; le maximum pour ajouter des paires est { $most }.
generate-nowhere-to-land = Avec { $symmetry }, le point en { $place } ne tombe sur aucune case possible.
generate-unjoinable = Les paires du brouillon ne peuvent pas toutes être reliées, et en ajouter n’y changera rien.
generate-unjoinable-symmetric = Les paires du brouillon ne peuvent pas toutes être reliées autour des points qu’exige la symétrie, et en ajouter n’y changera rien.
generate-none-added = Aucun ajout de paires donnant une solution unique n’a été trouvé ; il n’en existe peut-être pas. Essayez de déplacer un point.
generate-none-added-in-time = Aucun ajout de paires donnant une solution unique n’a été trouvé dans le temps imparti.
generate-shape-and-variant = Une forme imposée ne peut pas être aussi de la variante { $variant }.
generate-shape-and-size = La forme imposée mesure { $width }x{ $height } : n’indiquez donc pas de taille.
generate-has-more-pairs = Le brouillon a déjà { $count } paires, soit plus que { $wanted }.
generate-has-less-room = Le brouillon a de la place pour { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }, soit moins que { $wanted }.
generate-unknown = Valeur inconnue pour { $name } : { $given } ; choisissez parmi { JOIN($choices, ", ") }.
generate-not-whole = { $name } doit être un entier supérieur ou égal à 1, et non { $given }.

## guide

guide-title = Guide
guide-about = Les règles, les commandes et le solveur. Pour progresser, suivez <a>les leçons</a>.
guide-contents = Sommaire
guide-rules-title = Les règles
guide-rules =
    <p>Reliez chaque point à son jumeau par un tuyau. Les tuyaux vont de case en case, jamais en diagonale, et ne partagent aucune case.</p>
    <go>Essayer sur une première grille</go>
    <h3>Avec ou sans remplissage</h3>
    <p>Flow Free ajoute la <strong>règle de remplissage</strong> : à la fin, chaque case doit contenir un tuyau. Le Numberlink classique ne l’exige pas. Les mêmes points peuvent avoir une seule solution avec une règle et beaucoup avec l’autre : indiquez donc la vôtre au solveur. Dans les deux cas, un tuyau peut se longer lui-même, mais cela n’arrive pas dans une grille bien faite.</p>
    <fill/>
    <h3>Autres types de grilles</h3>
    <kinds/>
guide-playing-title = Jouer
guide-playing =
    <ul>
    <li><strong>Glissez</strong> depuis un point, ou depuis n’importe quel endroit d’un tuyau. Reculez pour effacer. Vous pouvez partir des deux points : les moitiés se relient quand elles se rencontrent.</li>
    <li><strong>Glissez depuis une case vide</strong> pour tracer un morceau dont vous ignorez encore la couleur. Il se relie au tuyau qui atteint son bout.</li>
    <li><strong>Touchez un point</strong> pour effacer son tuyau. Si le tuyau était terminé, cela ne coûte aucun coup, pas plus que de le retracer à l’identique.</li>
    <li><strong>Traverser un tuyau le coupe.</strong> Il revient si vous reculez avant de lever le doigt.</li>
    <li><strong>À un portail</strong>, glissez hors du bord, ou levez le doigt et reprenez à la case de sortie.</li>
    <li><strong>Pincez</strong> pour zoomer sur une grande grille, et déplacez-la à deux doigts.</li>
    <li><strong>Un coup</strong>, c’est tout ce que vous tracez d’une couleur avant d’en changer. Un coup par paire, sans aide sur cette grille, c’est une partie <strong>parfaite</strong>, qui vaut une étoile.</li>
    </ul>
    <h3>Notes et essais</h3>
    <p><strong>Notes</strong>, sous la grille, offre trois façons de réfléchir du bout du doigt. Aucune ne compte comme une aide.</p>
    <notes/>
    <h3>Clavier</h3>
    <table>
    <thead><tr><th>Touche</th><th>Sur la grille</th></tr></thead>
    <tbody>
    <tr><th>Flèches</th><td>Déplacer le curseur, ou tracer le tuyau saisi</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>Saisir ou poser un tuyau</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>Le lâcher sans rien changer</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>Reculer d’une case, ou effacer le tuyau sous le curseur</td></tr>
    <tr><th><kbd>N</kbd></th><td>Aller au bout libre suivant</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>Les six directions sur les hexagones</td></tr>
    <tr><th><kbd>X</kbd>, puis une flèche</th><td>Marquer un côté où aucun tuyau ne passe</td></tr>
    <tr><th><kbd>J</kbd></th><td>Franchir un portail</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>Annuler, rétablir et indice</td></tr>
    </tbody>
    </table>
    <p>Il est prouvé que chaque grille du Jeu libre, du Défi et du Parcours a une seule solution, que la logique suffit à trouver. Vos parties sont enregistrées dans ce navigateur après chaque coup. Le menu de la partie les exporte dans un fichier, et peut afficher des lettres le long des tuyaux.</p>
    <go>Jouer une grille</go>
guide-hints-title = Indices
guide-hints =
    <p>Un indice examine les tuyaux que vous avez tracés. Si l’un est faux, il le dit d’abord. Sinon, il trouve le coup suivant et le donne en trois temps, pour que vous puissiez vous arrêter dès que vous le voyez :</p>
    <ol>
    <li><strong>Où</strong> regarder.</li>
    <li><strong>Pourquoi</strong> il n’y a là qu’une possibilité.</li>
    <li><strong>Le coup</strong> lui-même.</li>
    </ol>
    <p>Chaque coup porte le nom d’une technique, avec un lien vers sa leçon.</p>
    <p><strong>Vérifier</strong> signale les tuyaux faux, sans rien dévoiler d’autre. Sur la page Solveur, <strong>Expliquer</strong> part de vos tuyaux et va jusqu’au bout, coup par coup. Si les règles ne suffisent pas sur une grille venue d’ailleurs, il le dit, sans faire passer la réponse pour un raisonnement.</p>
    <go>Apprendre les techniques</go>
guide-entering-title = Saisir un niveau
guide-entering =
    <p>Un niveau vous résiste ailleurs ? Il y a trois façons de l’amener sur la page Solveur.</p>
    <h3>Depuis une capture d’écran</h3>
    <p>Choisissez <strong>Depuis une capture</strong>, ou collez ou déposez l’image. Elle doit montrer toute la grille, sans menu par-dessus ; vos tuyaux sont repris aussi. Vous voyez alors lesquels garder, et recevez un indice à reporter dans votre jeu. Si la grille diffère de votre image, choisissez <strong>Mal lu ?</strong> et touchez la case. L’image ne quitte jamais votre appareil.</p>
    <h3>À la main</h3>
    <ol>
    <li>Réglez les lignes et les colonnes.</li>
    <li>Touchez les deux cases d’une couleur. La suivante est alors prête. Touchez un point pour le retirer.</li>
    <li>Ajoutez les trous, murs, ponts ou portails du niveau.</li>
    <li>Choisissez <strong>Résoudre</strong>, ou <strong>Un indice</strong> si vous préférez ne pas voir la réponse.</li>
    </ol>
    <h3>Par copier-coller</h3>
    <p>Collez une adresse puzz.link, un fichier de grille, ou des lignes de lettres avec un « . » pour chaque case vide :</p>
    <rows/>
    <go>Ouvrir cette grille dans le solveur</go>
guide-result-title = Lire le résultat
guide-result =
    <table>
    <thead><tr><th>Résultat</th><th>Signification</th></tr></thead>
    <tbody>
    <tr><th>Résolue</th><td>Et il est prouvé que la solution est unique. C’est le cas de presque tous les niveaux publiés.</td></tr>
    <tr><th>Résolue, mais pas unique</th><td>Vous voyez deux solutions et leurs différences. Cherchez une paire ou un mur oublié, ou une mauvaise règle de remplissage. Si la grille correspond à votre niveau, c’est l’un des rares à en avoir plusieurs, et les deux conviennent.</td></tr>
    <tr><th>Résolue, preuve inachevée</th><td>La réponse est juste, mais la recherche s’est arrêtée avant d’en exclure une deuxième.</td></tr>
    <tr><th>Sans solution</th><td>C’est prouvé. En général, un point est décalé d’une case, ou il manque une paire. Le solveur signale les corrections qu’il trouve : comparez-les à votre niveau.</td></tr>
    <tr><th>Pas encore de réponse</th><td>La recherche a atteint sa limite : on ne sait donc rien. Augmentez la limite et réessayez.</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = Comment marche le solveur
guide-solver =
    <ol>
    <li><strong>Il compte.</strong> Le test du damier, plus bas, réfute bien des grilles mal saisies sans essayer un seul tuyau.</li>
    <li><strong>Il cherche une réponse nette.</strong> Dans les niveaux publiés, aucun tuyau ne se longe lui-même, et un balayage de la grille trouve très vite une telle réponse.</li>
    <li><strong>Il prouve.</strong> Une recherche exhaustive couvre toutes les autres possibilités, jusqu’à trouver une deuxième solution ou savoir qu’il n’y en a pas.</li>
    <li><strong>Il vérifie.</strong> Un code distinct, qui ne connaît que les règles, contrôle chaque réponse avant de vous la montrer.</li>
    </ol>
    <p>Tout se passe sur votre appareil, et fonctionne hors ligne après une première visite.</p>
    <boards/>
    <h3>Pourquoi le remplissage complique tout</h3>
    <p>Une seule paire, c’est facile : on prend le plus court chemin. Mais les paires se disputent les cases et, avec le remplissage, le bon tuyau peut faire un long détour dont la raison se trouve à l’autre bout de la grille. Avec ou sans remplissage, le problème est NP-complet : aucune méthode connue n’est rapide sur toutes les grilles. <strong>Comparer les moteurs</strong>, sur la page Solveur, oppose trois autres approches à celle-ci.</p>
    <detours/>
    <h3>SAT : tout traduire en logique</h3>
    <p>Chaque liaison entre deux cases est une question par oui ou par non, tout comme chaque couleur de chaque case. Les règles deviennent des <strong>clauses</strong> : un point a une liaison, toute autre case en a deux, et des cases reliées ont la même couleur. Le solveur fait une supposition et suit ce qu’elle force. À chaque conflit, il <strong>apprend</strong> une nouvelle clause et ne refait jamais cette erreur.</p>
    <sat/>
    <h3>A* : une paire à la fois</h3>
    <p>A* essaie les trajets d’une paire, les plus courts d’abord, guidé par la distance restante. Après chaque case, il <strong>anticipe</strong> : chaque paire peut-elle encore se rejoindre, et chaque case être remplie ? Quand une paire n’a plus de trajet, la précédente essaie son trajet suivant.</p>
    <astar/>
    <h3>Croissance : le plus contraint d’abord</h3>
    <p>Tous les tuyaux poussent ensemble, case par case, et celui qui a le moins de coups possibles avance le premier. La plupart des coups sont alors <strong>forcés</strong>. Une supposition est annulée dès qu’elle crée une <strong>impasse</strong> ou une <strong>zone isolée</strong>.</p>
    <grow/>
guide-chessboard-title = Le test du damier
guide-chessboard =
    <p>Coloriez la grille en damier. Un tuyau alterne cases claires et foncées : si ses deux points sont sur du clair, il couvre une case claire de plus. S’ils sont sur du foncé, il couvre une foncée de plus, et sinon autant de chaque.</p>
    <p>Pour remplir la grille, le compte doit être bon : <strong>les paires sur clair moins les paires sur foncé égalent les cases claires moins les cases foncées.</strong> Une grille 5×5 a 13 cases claires et 12 foncées : la différence doit donc valoir 1. Décaler un point d’une case suffit à la fausser.</p>
    <count/>
    <p>Réussir ce test ne garantit pas qu’il existe une solution. Il ne s’applique pas sans remplissage, sur des hexagones, ou si un portail relie deux cases de même teinte.</p>
guide-clear = Effacer
guide-show-me = Montrer
guide-won = Résolu !
guide-gaps = Toutes les paires sont reliées, mais les cases marquées sont vides.
guide-joined = Paires reliées : { $joined } sur { $pairs }.
guide-fill = Remplissage
guide-name-fill = Tout remplir
guide-caption-fill = Le chemin court laisse des cases vides. Un seul long chemin les remplit toutes.
guide-name-free = Libre
guide-caption-free = Ici, toute façon de relier les paires est gagnante.
guide-kinds = Type de grille
guide-name-holes = Trous
guide-caption-holes = Un trou ne fait pas partie de la grille. Rien n’y entre, et il n’est pas à remplir.
guide-name-walls = Murs
guide-caption-walls = Aucun tuyau ne traverse un mur.
guide-name-bridges = Ponts
guide-caption-bridges = Sur un pont, les tuyaux se croisent et vont tout droit. Les deux voies doivent être remplies.
guide-name-warps = Portails
guide-caption-warps = Glissez hors du bord à un portail : le tuyau revient de l’autre côté.
guide-name-hexes = Hexa
guide-caption-hexes = Un hexagone a jusqu’à six voisins. Le reste ne change pas.
guide-two = Deux solutions
guide-two-first = Solution 1
guide-two-second = Solution 2
guide-two-caption = Cette grille a deux solutions. Elles diffèrent sur les cases marquées.
guide-boards = Grille à résoudre
guide-board = Grille { $number }
guide-expect = Votre pronostic ?
guide-solve = Résoudre
guide-solving = Calcul…
guide-count = Test du damier
guide-mistyped = Mal saisie
guide-count-wrong = Paires entièrement sur clair : { $light }. Sur foncé : { $dark }. La différence est de { $difference }, et non de { $surplus } : cette grille ne peut donc pas être remplie.
guide-corrected = Corrigée
guide-count-right = Paires entièrement sur clair : { $light }. Sur foncé : { $dark }. La différence est de { $difference } : le compte est bon.
guide-moments = Étape
guide-run = Lancer ce moteur
guide-ran = Résolue à l’instant sur votre appareil, avec preuve d’unicité. Travail effectué : { $spent }.
guide-moment-piece = Morceau
guide-told-piece = Un coude est certain, mais pas sa couleur ? Tracez-le sur des cases vides. Il se reliera au tuyau qui l’atteint.
guide-moment-cross = Croix
guide-told-cross = Choisissez « Croix », puis touchez entre deux cases pour exclure cette liaison.
guide-moment-trial = Essai
guide-told-trial = Lancez un essai pour tester une idée. Ses tuyaux sont en pointillé. Gardez-les, ou annulez tout, coups compris.
guide-moment-direct = Direct
guide-told-direct = Il y a { $routes } façons de relier ces deux paires. La plus courte laisse vides les cases marquées.
guide-moment-detour = Rempli
guide-told-detour = Une seule remplit la grille, et elle fait le grand tour.
guide-moment-clauses = Clauses
guide-told-clauses = Un coin vide a besoin de deux liaisons et n’en a que deux : elles sont donc actives. Jusqu’ici, aucune supposition.
guide-moment-conflict = Conflit
guide-told-conflict = Supposons que A descende. C n’a alors plus de liaison : toutes ses voisines sont d’une autre couleur.
guide-moment-learn = Leçon
guide-told-learn = Le solveur remonte du conflit à cette liaison, et apprend qu’elle est exclue. A doit donc aller à gauche.
guide-moment-loop = Boucle
guide-told-loop = Une boucle isolée respecte toutes les clauses. Le solveur en ajoute donc une : une liaison doit sortir de ces cases.
guide-moment-shortest = Direct
guide-told-shortest = Ce plus court trajet de A sépare les deux points C : l’anticipation l’écarte.
guide-moment-longer = Détour
guide-told-longer = Celui-ci ne sépare aucune paire, mais rien ne peut remplir la case marquée.
guide-moment-kept = Gardé
guide-told-kept = Celui-ci réussit les deux tests. Il reste, et c’est au tour de la paire suivante.
guide-moment-forced = Forcé
guide-told-forced = B n’a qu’un coup, puis un autre. Il n’en reste alors qu’un à C, puis un seul à A.
guide-moment-dead-end = Impasse
guide-told-dead-end = Si A descend maintenant, le coin a une entrée mais pas de sortie. A continue donc tout droit.
guide-moment-stranded = Isolé
guide-told-stranded = Ce trajet ne laisserait pas d’impasse dans la zone marquée, mais aucune paire inachevée ne pourrait l’atteindre.

## help

help-new-screenshot = Autre capture
help-misread = Mal lu ?
help-edit = Éditer
help-menu = Ce niveau
help-edit-board = Modifier la grille
help-edit-board-hint = Ses points, ses murs et sa taille
help-draw = Tracer mes tuyaux
help-draw-hint = Ou les corriger, sans capture
help-play = Jouer ici
help-checking = Votre niveau
help-less-more = Doser l’aide
help-next = C’est fait
help-no-pipes = Aucun tuyau
help-no-pipes-text = Pour faire vérifier vos tuyaux, tracez-les ici ou importez une capture.
help-keep-all = Laissez vos tuyaux tels quels.
help-legend = Ôtez les pointillés. Touchez pour voir pourquoi.
help-copied-partly = Vous en avez reporté une partie.
help-find-them = Cherchez une paire impossible à relier, ou une case qu’aucun tuyau ne peut atteindre.
help-show-one = En voir un
help-then-hint = Un indice
help-amount-mistakes = Tuyaux faux : que montrer ?
help-amount-mistakes-count = Leur nombre
help-amount-mistakes-one = Un par un
help-amount-mistakes-all = Tous
help-your-pipes = Vos tuyaux
help-your-pipes-text = Glissez depuis un point, comme dans votre jeu. Touchez un point pour effacer son tuyau.
help-check = Les vérifier
help-draw-this = Tracez ceci
help-no-reason = Aucune raison simple n’explique tout, mais la solution passe par là.
help-amount-hint = Quel indice ?
help-amount-hint-look = Juste où regarder
help-amount-hint-stretch = Le tronçon suivant d’un tuyau
help-amount-hint-pipe = Un tuyau entier
help-colour = Une couleur de mon choix
help-solution = Toute la solution
help-solution-text = Touchez un tuyau pour le voir seul.
help-one-by-one = Un tuyau à la fois
help-next-pipe = Suivant
help-another = Vous bloquez sur un autre niveau ? Importez sa capture.
help-idea = Idée { $number } sur { $count }
help-why-wrong = Pourquoi c’est faux
help-settled = On obtient le tronçon entouré, qui sert à l’étape suivante. Il n’y a encore rien à tracer.
help-close-reason = Fermer l’explication
help-next-mistake = Autre erreur
help-whole-board = Revoir toute la grille
help-the-move = Voir le coup
help-doubt-none = Sans solution : est-ce votre niveau ?
help-doubt-several = Plusieurs solutions : bon niveau ?
help-correct-board = Corriger la grille
help-anyway = Continuer

## hint

hint-name = Indice
hint-close = Fermer l’indice
hint-loading = Préparation. Seule la première fois prend du temps.
hint-thinking = Réflexion…
hint-try-again = Réessayer
hint-where = Où regarder
hint-wrong-turn = Un faux pas
hint-stage = Étape { $number } sur { $count }
hint-step = { $title } ({ $number }/{ $count })
hint-rule-of-thumb = Astuce
hint-why = Pourquoi ?
hint-go-on = Suite
hint-skip = Passer
hint-show-me = Montrer
hint-draw-it = Tracer
hint-take-it-back = Retirer
hint-back = Retour
hint-lesson = Leçon
hint-lesson-on = Leçon : { $title }
hint-pick-colour = Par couleur
hint-which-colour = Pour quelle couleur ?
hint-check = Vérifier
hint-outcome-right = Tout va bien
hint-outcome-wrong = Pas tout à fait
hint-outcome-solved = Résolue
hint-outcome-impossible = Sans solution
hint-outcome-unknown = Incertain
hint-wrong-pipe = Le tuyau marqué en rouge ne fait partie d’aucune solution.
hint-wrong-cross = Un tuyau passe bel et bien là où votre croix a un disque rouge.
hint-slip = Un point est peut-être mal placé. Le solveur peut le chercher.
hint-give = Un indice
hint-fix = Aidez-moi
hint-find-slip = Trouver l’erreur
hint-done = OK
hint-explain = Expliquer
hint-explanation = Explication
hint-close-explanation = Fermer l’explication
hint-set-aside = Vos tuyaux faux sont masqués ici, et reviendront à la fermeture.
hint-previous-step = Étape précédente
hint-next-step = Étape suivante
hint-slider = Coup
hint-slider-at = { $number } sur { $count }
hint-slider-end = Fin
hint-incomplete = La logique ne suffit pas

## html

html-description = Résolvez, jouez et créez des grilles Flow Free et Numberlink, avec des indices et la preuve que la solution est unique. Fonctionne hors ligne.
html-preview-title = Flowlink : une nouvelle grille chaque jour
html-no-script = Flowlink résout les grilles sur votre appareil : il a donc besoin de JavaScript.
html-embed-title = Grille Flowlink
html-disk-title = Cette page a besoin d’un serveur web
html-disk-why = Les navigateurs empêchent une page ouverte depuis le disque de charger les fichiers voisins.
html-disk-file = <a>Ouvrez plutôt flowlink.html</a> : c’est tout Flowlink en un fichier, qui fonctionne depuis le disque.
html-disk-host = Ou placez ce dossier chez un hébergeur statique, ou lancez « flowlink serve ».

## journey

journey-title = Parcours
journey-level = Niveau { $level }
journey-eyebrow = Chapitre { $chapter } · { $size } { CAP($kind) }
journey-map = Carte
journey-next-level = Niveau suivant
journey-next-chapter = Chapitre suivant
journey-finished = Vous avez terminé le Parcours !
journey-no-level = Niveau introuvable
journey-no-level-why = Les niveaux vont de 1 à { $last }, et « { $asked } » n’en fait pas partie.
journey-see-map = Voir la carte
journey-start = Jouer
journey-tally = Résolus : { $solved }/{ $all } · parfaits : { $stars }
journey-complete = Terminé ! Parfaits : { $stars } sur { $all }
journey-bar = Niveaux résolus
journey-progress = Exporter ou importer la progression
journey-chapter = Chapitre { $chapter } · { $tier }
journey-chapter-rising = Chapitre { $chapter } · { $tier } à { $hardest }
journey-chapter-boards = { $size } { CAP($kind) }
journey-stop = Niveau { $level }, { $tier }
journey-stop-marked = Niveau { $level }, { $tier }, { $mark }
journey-stop-rating = { CAP($tier) } · { $score }

## kind

kind-plain = classique
kind-holes = trous
kind-walls = murs
kind-bridges = ponts
kind-warps = portails
kind-hexes = hexagones
kind-cube = cube
kind-stack = pile
kind-rings = anneaux
kind-mosaic = mosaïque

## learn

learn-heading = Leçons
learn-guide = Guide
learn-about = La méthode des experts, sans deviner. Leçons terminées : { $done } sur { $count }.
learn-progress = Leçons terminées
learn-start-with = Débuter : { $title }
learn-go-on-with = Suite : { $title }
learn-unknown = La leçon « { $name } » n’existe pas.
learn-rules = Les règles
learn-chapter-0 = En un coup d’œil
learn-chapter-1 = Bons réflexes
learn-chapter-2 = Motifs
learn-chapter-3 = En dernier recours
learn-standing-begun = en cours
learn-standing-done = finie
learn-standing-mastered = maîtrisée
learn-name = Leçon
learn-close = Fermer la leçon
learn-show-me = Montrer
learn-done = OK
learn-next-lesson = Leçon suivante
learn-play = Jouer une grille
learn-basics-title = Comment jouer
learn-basics-idea = Reliez les points et remplissez toutes les cases.
learn-board = Grille { $number } sur { $count }
learn-clear = Effacer
learn-next-board = Suivante
learn-solved = Résolu !
learn-know-the-rules = Vous savez jouer !
learn-gaps-title = Relié, mais pas rempli
learn-gaps = Les cases marquées sont vides, or une grille n’est résolue que si chaque case a son tuyau. Repartez d’un point et prenez un chemin plus long.
learn-first-title-0 = Reliez les points
learn-first-task-0 = Appuyez sur un point et glissez le long des pointillés jusqu’à l’autre point de sa couleur. Reliez ensuite la paire suivante.
learn-first-moral-0 = Chaque paire a son tuyau. Les tuyaux vont de case en case, sans jamais se croiser.
learn-first-title-1 = Remplissez tout
learn-first-task-1 = Relier les paires ne suffit pas : il faut un tuyau dans chaque case. Pour effacer un tuyau, glissez en arrière ou touchez son point.
learn-first-moral-1 = C’est la règle de remplissage. Le bleu avait un raccourci, mais il aurait laissé deux cases vides.
learn-first-title-2 = Pour de vrai
learn-first-task-2 = Commencez par les paires proches du bord, puis allez vers le centre. Si vous traversez un tuyau, il cède la place.
learn-first-moral-2 = Voilà tout le jeu. Les leçons suivantes montrent comment trouver chaque coup sans deviner.
learn-the-idea = L’idée
learn-next = Suite
learn-drill = Exercice { $number }/{ $count }
learn-your-move = À vous
learn-ask = Par où le tuyau doit-il passer ? Tracez-le.
learn-why = Pourquoi ?
learn-why-not = Pourquoi ?
learn-where = Où ?
learn-coach = Le coach
learn-look-here = Regardez ici
learn-now-draw = Tracez le coup
learn-draw-this = Tracez ceci
learn-follow-through = Oui ! Allez jusqu’au bout
learn-right-too = C’est juste aussi
learn-not-this-move = Mais ce n’est pas le coup demandé.
learn-unjudged = Ce n’est pas le coup demandé, même si cette grille le permet peut-être.
learn-not-quite = Pas tout à fait
learn-cuts = Vous butez sur un tuyau déjà juste, et deux tuyaux ne partagent jamais une case.
learn-no-short-reason = L’unique solution ne passe pas par là, pour une raison qui demande beaucoup d’étapes.
learn-not-that-way = L’unique solution ne passe pas par là.
learn-try-again = Réessayer
learn-right = Bravo !
learn-that-is-it = C’est le bon coup
learn-comes-again = Vous avez vu la réponse : cet exercice reviendra.
learn-find-it = À vous de trouver, sur d’autres grilles.
learn-practise = S’exercer
learn-next-drill = Suivant
learn-complete = Leçon terminée !
learn-mastered = Maîtrisée, sans faute !
learn-u-turn-title-0 = Un demi-tour
learn-u-turn-text-0 = Ici, le vert se longe lui-même, par les deux cases marquées. Aucune règle ne l’interdit, mais vous ne le verrez presque jamais dans une grille publiée. Pourquoi ?
learn-u-turn-title-1 = Il crée une autre solution
learn-u-turn-text-1 = Le vert pourrait prendre le raccourci, et ici le rouge peut reprendre les deux cases. Même sans cela, les points pourraient se relier d’une autre façon. Une bonne grille n’a qu’une solution : son auteur évite donc les demi-tours.
learn-idea-forced-run = Ne cherchez pas où un tuyau peut aller, mais où il doit aller. Murs, points et autres tuyaux lui barrent la route, et un bout qui n’a plus qu’une issue la prend. Regardez encore : le pas suivant est souvent forcé aussi.
learn-idea-corner = Chaque case vide reçoit un tuyau, qui entre par un côté et sort par un autre. Une case qui n’a que deux côtés libres, comme un coin, utilise donc les deux. Vous pouvez tracer ce morceau sans connaître sa couleur.
learn-idea-bridge = Deux tuyaux se croisent sur un pont, et aucun ne peut y tourner. Les deux voies doivent être remplies : vous pouvez donc les tracer tout de suite, sans connaître les couleurs.
learn-idea-follow-neighbour = Chaque tuyau tracé est un nouveau mur, avec de nouveaux recoins. Une case de recoin n’a que deux côtés libres : le tuyau voisin doit donc y passer. La grille se remplit ainsi, couche après couche.
learn-idea-no-u-turn = Dans une bonne grille, un tuyau ne passe donc jamais à côté d’une case qu’il occupe déjà. Cela ferme des passages qui semblent libres. Avant qu’un indice s’en serve, le solveur le prouve pour cette grille.
learn-idea-hug-the-wall = Si les deux bouts d’une paire touchent le même mur, sans autre bout entre eux, longez ce mur : cela laisse le plus de place au reste. Les tuyaux terminés comptent comme des murs. Cette astuce est presque toujours juste, mais ne prouve rien.
learn-idea-dead-end = Avant de faire un pas, regardez ce qu’il laisse autour. Il faut deux accès à une case vide, et un à un bout de tuyau. Si un passage les en prive, prenez l’autre.
learn-idea-diagonal = La case au creux d’un coude ne peut s’y relier sans demi-tour : elle forme donc le même coude, et ainsi de suite en diagonale. Seul un point arrête la série. Pas de point sur la diagonale, pas de coude.
learn-idea-cut-off = Les tuyaux ne se croisent pas : chacun est une barrière. Avant de fermer un passage, vérifiez que chaque autre paire garde un chemin entre ses bouts.
learn-idea-sealed-area = Une zone vide ne se remplit que si une couleur peut y entrer et en ressortir, ce qui demande ses deux bouts. N’isolez jamais des cases qu’aucune paire ne peut utiliser.
learn-idea-chokepoint = Parfois, tous les trajets d’une paire passent par une même case. Cette case est alors réservée. Un coup qui oblige deux paires à passer par la même est faux.
learn-idea-which-way-round = Faites le tour de la zone libre en notant les bouts rencontrés. Si deux couleurs alternent (rouge, bleu, rouge, bleu), leurs tuyaux devraient se croiser. Un tuyau doit donc passer du côté qui évite cela.
learn-idea-narrow-gap = Une brèche de deux cases laisse passer deux tuyaux, pas plus. Comptez les paires qui ont un bout de chaque côté. Un coup qui leur laisse trop peu de cases est faux.
learn-idea-chessboard = Coloriez la grille en damier. Un tuyau alterne clair et foncé, et il a deux bouts. Dans une zone fermée, les teintes doivent donc s’équilibrer, et les bouts aller par deux. Sinon, impossible de la remplir.
learn-idea-what-if = Si aucun motif n’apparaît, prenez un endroit à deux issues et essayez-en une. Ne suivez que les coups qu’elle force. S’ils échouent, l’autre issue est la bonne. En jeu, un essai permet de tracer tout cela, puis de l’annuler.

## name

name-dot = { $label } ({ $colour })
name-place =
    { $form ->
        [the] la case en ligne { $row }, colonne { $column }
        [after-case] en ligne { $row }, colonne { $column }
       *[other] ligne { $row }, colonne { $column }
    }
name-cell =
    { $form ->
        [the] la case { NUMBER($number, useGrouping: 0) }
        [after-case] { NUMBER($number, useGrouping: 0) }
       *[other] case { NUMBER($number, useGrouping: 0) }
    }
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) } cases
name-path = { $label } : cases { $cells }

## pack

pack-name = Pack
pack-untitled = Grilles Flowlink
pack-place = { $number } sur { $total }
pack-number = Grille { $number }
pack-previous = Grille précédente
pack-next = Grille suivante
pack-browse = Choisir une autre grille de ce pack
pack-share = Partager
pack-share-title = Partager ce pack
pack-count =
    { $count ->
        [0] Aucune grille
        [one] { $count } grille
       *[other] { $count } grilles
    }
pack-part = Le pack ne contient que les grilles { $first } à { $last } du fichier.
pack-unread =
    { $count ->
        [one] { $count } grille illisible. { $id } : { $why }
       *[other] { $count } grilles illisibles. { $id } : { $why }
    }
pack-play-all = Tout jouer en pack
pack-solved =
    { $solved ->
        [one] { $solved } résolue sur { $total }
       *[other] { $solved } résolues sur { $total }
    }
pack-entry = Grille { $number }, { $size }
pack-entry-marked = Grille { $number }, { $size }, { FORM($mark, "feminine") }
pack-next-skipped = Prochaine non résolue
pack-complete = Pack terminé !
pack-tally = { $total ->
        [one] { $total } résolue
       *[other] { $total } résolues
    } · { $perfect ->
        [one] { $perfect } parfaite
       *[other] { $perfect } parfaites
    }
pack-see = Voir toutes les grilles
pack-edit = Éditer, imprimer
pack-needs-link = Rouvrez le lien de ce pack pour le continuer.
pack-heading = Votre pack
pack-back = Atelier
pack-title = Titre
pack-blank = Générez des grilles, importez un fichier, ou ajoutez les vôtres depuis l’atelier.
pack-add-file = Importer
pack-save = Enregistrer dans un fichier
pack-empty = Vider le pack
pack-book = Livre
pack-book-heading = Le livre imprimé
pack-tile = { $number } · { $size }
pack-sort = Trier par effort
pack-sorted = La grille la plus facile est maintenant en tête.
pack-open = Ouvrir la grille { $number }
pack-remove = Retirer la grille { $number }
pack-move = Déplacer la grille { $number }
pack-move-first = Au début
pack-move-earlier = Plus tôt
pack-move-later = Plus loin
pack-move-last = À la fin
pack-removed =
    { $count ->
        [one] { $count } grille retirée.
       *[other] { $count } grilles retirées.
    }
pack-restored =
    { $count ->
        [one] { $count } grille remise.
       *[other] { $count } grilles remises.
    }
pack-read =
    { $count ->
        [one] { $file } : { $count } nouvelle grille.
       *[other] { $file } : { $count } nouvelles grilles.
    }
pack-new = Créer un autre pack
pack-set-aside = Votre pack précédent est gardé dans « Vos autres packs ».
pack-others = Vos autres packs
pack-others-about = Choisissez-en un : il échange sa place avec le pack ci-dessus.

## parity

parity-mismatch = Les tuyaux ne peuvent pas remplir toutes les cases : cherchez un point décalé d’une case.
parity-tally = { $shading } : { $counted }. Les tuyaux doivent donc couvrir { $surplus }.
parity-tally-bridges = { $shading } : { $counted }. Un pont est couvert une fois par voie, ce qui ajoute { $light ->
        [one] { $light } claire
       *[other] { $light } claires
    } et { $dark ->
        [one] { $dark } foncée
       *[other] { $dark } foncées
    }. Les tuyaux doivent donc couvrir { $surplus }.
parity-reach = Or ils alternent clair et foncé : avec { $pairs }, ils couvrent toujours { $surplus }.
parity-reach-unwarped = Or ils alternent clair et foncé : avec { $pairs }, ils couvrent { $surplus } s’ils ne prennent aucun portail.
parity-light-warps =
    { $count ->
        [0] Un portail entre deux cases claires ajoute une case claire, et la grille n’en a aucun de ce type.
       *[other] Un portail entre deux cases claires ajoute une case claire, et la grille en a seulement { $count } de ce type.
    }
parity-dark-warps =
    { $count ->
        [0] Un portail entre deux cases foncées ajoute une case foncée, et la grille n’en a aucun de ce type.
       *[other] Un portail entre deux cases foncées ajoute une case foncée, et la grille en a seulement { $count } de ce type.
    }
parity-chessboard =
    { $whole ->
        [false] Coloriez la zone autour de { FORM($place, "the") } comme un damier dont la case en haut à gauche est claire
       *[true] Coloriez la grille comme un damier dont la case en haut à gauche est claire
    }
parity-from-light =
    { $whole ->
        [false] Coloriez la zone autour de { FORM($place, "the") } de sorte qu’un tuyau change de teinte à chaque pas, avec { FORM($place, "the") } en clair
       *[true] Coloriez la grille de sorte qu’un tuyau change de teinte à chaque pas, avec { FORM($place, "the") } en clair
    }
parity-from-dark =
    { $whole ->
        [false] Coloriez la zone autour de { FORM($place, "the") } de sorte qu’un tuyau change de teinte à chaque pas, avec { FORM($place, "the") } en foncé
       *[true] Coloriez la grille de sorte qu’un tuyau change de teinte à chaque pas, avec { FORM($place, "the") } en foncé
    }
parity-count = elle a { $light ->
        [one] { $light } case claire
       *[other] { $light } cases claires
    } et { $dark ->
        [one] { $dark } foncée
       *[other] { $dark } foncées
    }
parity-pairs =
    { $light ->
        [one] { $light } paire entièrement sur cases claires et { $dark } sur cases foncées
       *[other] { $light } paires entièrement sur cases claires et { $dark } sur cases foncées
    }
parity-even = autant de cases claires que de foncées
parity-more-light =
    { $count ->
        [one] { $count } case claire de plus que de foncées
       *[other] { $count } cases claires de plus que de foncées
    }
parity-more-dark =
    { $count ->
        [one] { $count } case foncée de plus que de claires
       *[other] { $count } cases foncées de plus que de claires
    }

## picture

picture-file-heavy = L’image dépasse { $most } Mo. Une capture d’écran est bien plus légère.
picture-file-large = L’image dépasse { $most } mégapixels. Une capture d’écran est bien plus petite.
picture-file-long = L’image est plus de { $most } fois plus longue que large. Recadrez-la sur la grille.
picture-file-unknown = Le fichier est abîmé, ou n’est pas une image lisible. Utilisez PNG, JPEG ou WebP.
picture-file-heic = Les images HEIC ne s’ouvrent pas ici. Enregistrez-la en PNG ou en JPEG.
picture-file-damaged = Le fichier { $format } est abîmé ou incomplet : impossible de l’ouvrir.
picture-no-memory = Ce navigateur n’a plus assez de mémoire pour l’image.
picture-refused-no-board = Aucune grille trouvée. L’image doit montrer une grille entière, aux cases d’au moins 15 pixels de large.
picture-refused-no-pairs = Une grille a été trouvée, mais aucune paire de points ou de nombres n’a pu y être lue.
picture-refused-no-dots = Aucune paire de points ou de nombres trouvée dans cette grille. Vérifiez ses coins, ses lignes et ses colonnes.
picture-refused-covered = Quelque chose cache la grille, comme une fenêtre ou une bannière. Fermez cet élément et refaites une capture.
picture-refused-cut-off = La grille est coupée par le bord de l’image. Utilisez une capture qui la montre en entier.
picture-refused-untraced = Impossible de distinguer les cases ou les points. Essayez une image plus nette, ou avec moins de tuyaux.
picture-refused-bridges = Certaines cases ont des ponts ou d’autres marques illisibles. Saisissez ce niveau à la main.
picture-refused-warps = Le bord de la grille a des portails illisibles. Saisissez ce niveau à la main.
picture-bad-corners = Les quatre coins doivent faire le tour de la grille sans se croiser.
picture-places =
    { $more ->
        [0] { JOIN($places, " ; ") }
        [one] { JOIN($places, " ; ") } et { $more } autre
       *[other] { JOIN($places, " ; ") } et { $more } autres
    }
picture-lone-dots =
    { $count ->
        [one] Le point en { $places } n’a pas de jumeau. La grille est peut-être coupée ou en partie cachée.
       *[other] Les points en { $places } n’ont pas de jumeau. La grille est peut-être coupée ou en partie cachée.
    }
picture-lone-numbers =
    { $count ->
        [one] Le nombre en { $places } n’a pas de jumeau. La grille est peut-être coupée ou en partie cachée.
       *[other] Les nombres en { $places } n’ont pas de jumeau. La grille est peut-être coupée ou en partie cachée.
    }
picture-note-none = Ainsi lue, la grille n’a pas de solution. Elle est peut-être coupée, en partie cachée ou mal lue.
picture-note-several = Ainsi lue, la grille a plusieurs solutions. C’est rare : quelque chose est peut-être mal lu.
picture-note-unknown = Cette lecture était trop longue à vérifier sur le moment. Comparez-la à l’image.
picture-note-unfilled = Ainsi lue, la grille ne peut pas être remplie, mais ses tuyaux relient toutes les paires : le remplissage est donc désactivé. Les cases vides sont peut-être des trous.
picture-note-fill = Cette grille n’a une solution unique que si toutes les cases doivent être remplies. Si c’est sa règle, activez le remplissage (--fill).
picture-note-relabelled = Les signes imprimés ont été appariés sans être reconnus : les paires ont donc de nouvelles lettres.
picture-unclear = L’image n’est pas claire en { $places }.
picture-unclear-chosen = L’image n’est pas claire en { $places } : cette lecture a été retenue car elle a exactement une solution.
picture-title-reading = Lecture de l’image
picture-title-refused = Cette image est illisible
picture-preview = Votre image
picture-opening = Ouverture
picture-reading = Lecture
picture-finding = Repérage de la grille…
picture-loading = Chargement du lecteur…
picture-private = L’image ne quitte jamais cet appareil.
picture-cancel = Annuler
picture-retry = Réessayer
picture-mark-squares = Cadrer les cases
picture-mark-board = Cadrer la grille
picture-another = Autre image
picture-kept = Vos corrections sont gardées pour cette image.
picture-resume = Reprendre
picture-mark-how = Placez les quatre coins sur ceux de la grille, et réglez sa taille.
picture-back = Retour
picture-read-grid = Lire la grille
picture-title-marking = Cadrer la grille
picture-corner-top-left = Coin supérieur gauche : faites-le glisser, ou utilisez les flèches
picture-corner-top-right = Coin supérieur droit : faites-le glisser, ou utilisez les flèches
picture-corner-bottom-right = Coin inférieur droit : faites-le glisser, ou utilisez les flèches
picture-corner-bottom-left = Coin inférieur gauche : faites-le glisser, ou utilisez les flèches
picture-title-review = Est-ce votre niveau ?
picture-board = La grille lue
picture-pair-list = Les paires lues
picture-show-pairs = Paires
picture-undo = Annuler
picture-adjust = Recadrer
picture-next-edit = Éditer
picture-next-solve = Résoudre
picture-next-hint = Indice
picture-next-play = Jouer
picture-count-one = Il y a exactement une solution.
picture-count-none = Aucune solution : quelque chose est peut-être mal lu.
picture-count-several = Il y a plusieurs solutions. C’est rare : manque-t-il un point ou un mur ?
picture-count-by-design = Il y a plusieurs solutions.
picture-count-if-filled = Il y a exactement une solution s’il faut remplir toutes les cases.
picture-use-fill = Avec cette règle
picture-count-unknown = Le solveur n’a pas pu confirmer à temps.
picture-count-checking = Analyse…
picture-no-dots = Il n’y a aucun point.
picture-tap-extra = Touchez celui qui est faux.
picture-no-partner = { $name } n’a pas de jumeau.
picture-many-dots = { $name } a { $dots } points.
picture-tap-partner = Touchez la case où il doit être.
picture-tap-first = Touchez une case pour en ajouter un.
picture-how = Touchez une case fausse, ou retracez un tuyau.
picture-check-squares =
    { $count ->
        [one] Vérifiez { $count } case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }
picture-check-cells =
    { $count ->
        [one] Vérifiez { $count } case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }
picture-level =
    { $pairs ->
        [one] { $size }, { $pairs } paire.
       *[other] { $size }, { $pairs } paires.
    }
picture-level-played =
    { $size }, { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }, { $pipes ->
        [one] { $pipes } tuyau tracé
       *[other] { $pipes } tuyaux tracés
    }.
picture-number =
    { $doubtful ->
        [true] { $label } en ligne { $row }, colonne { $column }, incertain
       *[false] { $label } en ligne { $row }, colonne { $column }
    }
picture-tabs = Élément à corriger
picture-tab-pipe = Tuyau
picture-tab-walls = Murs
picture-no-pipe = Pas de tuyau
picture-pipe-sides = Arrivée
picture-wall-sides = Ajouter ou ôter
picture-pipe-from = Tuyau arrivant { $side }
picture-wall-at = Mur { $side }
picture-dot-known = Point { $name }
picture-dot-new = Nouveau point { $label }
picture-holds-empty = Vide
picture-holds-hole = Trou
picture-holds-bridge = Pont
picture-tab-cell = Case
picture-leave = Laisser cette case telle quelle

## play

play-size = { $width }×{ $height }
play-size-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
play-goal-drag = Reliez chaque point à son jumeau.
play-goal-bridges = Sur un pont, on va tout droit.
play-goal-warps = Sortez du bord par un portail.
play-goal-fill = Remplissez tout.
play-goal-no-fill = Cases vides permises.
play-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
play-hints =
    { $count ->
        [0] sans indice
        [one] { $count } indice
       *[other] { $count } indices
    }
play-peeked = solution vue
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = Déjà résolue : { $effort }
play-keys = Clavier : Tab mène à la grille, Entrée saisit un tuyau, les flèches tracent.
play-next = Grille suivante
play-size-and-tier = { $size } { CAP($tier) }
play-mark-perfect =
    { $form ->
        [feminine] parfaite
       *[other] parfait
    }
play-mark-solved =
    { $form ->
        [feminine] résolue
       *[other] résolu
    }
play-mark-begun = en cours
play-free = Jeu libre
play-free-kind = Jeu libre · { CAP($kind) }
play-change = Changer
play-new = Autre grille
play-start = Jouer
play-size-label = Taille
play-tier-label = Difficulté
play-kind-label = Type
play-needs-label = Ou une technique
play-needs-none = Aucune
play-free-needs = Jeu libre · { $technique }
play-nearest = Aucune nouvelle grille de niveau { $wanted } trouvée à cette taille. Voici la plus proche, de niveau { $tier }.
play-none-new = Seules des grilles déjà vues ont été trouvées. Réessayez, ou choisissez une taille plus grande.
play-retry = Réessayer
play-empty = Une grille vide
play-making-bar = Création d’une grille
play-making = Création d’une grille…
play-making-ready = Chacune est d’abord prouvée et mesurée.
play-making-loading = Préparation. Seule la première fois prend du temps.
play-making-tries =
    { $count ->
        [one] { $count } grille essayée jusqu’ici.
       *[other] { $count } grilles essayées jusqu’ici.
    }
play-kept = Cette partie est gardée dans « Parties en cours ».
play-go-back = Revenir
play-linked = Votre grille
play-linked-title =
    { $count ->
        [one] { $size } · { $count } paire
       *[other] { $size } · { $count } paires
    }
play-reading = Lecture de la grille…
play-reading-bar = Lecture
play-unread = La grille ne s’est pas ouverte
play-correct = Corriger
play-edit = Éditer
play-menu = Partie
play-menu-open = Menu de la partie
play-solution = Voir la solution
play-solution-title = Voir la solution ?
play-solution-text = Vos tuyaux sont gardés et vous pourrez y revenir, mais cette grille ne pourra plus rapporter d’étoile ni prolonger une série.
play-solution-slow = Recherche de la solution…
play-solver = Ouvrir dans le solveur
play-share = Partager la grille
play-games-hint = En reprendre une
play-another = Jouer une autre grille
play-another-hint = Depuis un fichier, un lien ou une capture
play-book = Créer un pack
play-book-hint = À partager, ou à imprimer en livre
play-settings-title = Réglages
play-settings-hint = Lettres, chrono et sons
play-progress-hint = Exporter ou importer
play-guide = Comment jouer
play-letters-title = Lettres
play-letters-hint = Pour distinguer les paires sans les couleurs. Les nombres sont en noir sur blanc, comme sur papier.
play-letters-none = Non
play-letters-dots = Points
play-letters-pipes = Tuyaux
play-letters-numbers = Nombres
play-timer = Afficher le chrono
play-sounds = Sons
play-sounds-hint = Un son discret par paire et à la victoire
play-vibrate = Vibrer
play-vibrate-hint = Quand une paire est reliée
play-review = Revoir ma partie
play-review-points =
    { $count ->
        [one] { $count } moment clé
       *[other] { $count } moments clés
    }
play-review-list = { JOIN($techniques, ", ") }

## practice

practice-strengths = Votre maîtrise
practice-weakest = Votre point faible : { $title }
practice-unseen = À réviser depuis longtemps : { $title }
practice-standing-weak = Faible
practice-standing-fair = En progrès
practice-standing-strong = Solide
practice-counts = Réussis : { $right } · Indices : { $hints } · Erreurs : { $mistakes }
practice-about = D’après vos parties, exercices et captures : les { $count } dernières fois pour chaque technique. Les plus récentes comptent davantage.
practice-name = S’exercer
practice-close = Fermer l’entraînement
practice-stage-ringed = Guidé · { $size }
practice-stage-unmarked = Sans repère · { $size }
practice-stage-mixed = Mixte · { $size }
practice-mixed = Toute technique
practice-find = Trouvez où l’appliquer, et tracez le coup.
practice-find-any = Cette fois, la technique n’est pas indiquée. Trouvez le coup suivant et tracez-le.
practice-not-passed = C’est réussi quand vous trouvez sans aide ni erreur.

## progress

progress-title = Votre progression
progress-import = Importer
progress-export = Exporter
progress-about = Vos données ne sont gardées que dans ce navigateur, et certains navigateurs effacent les sites qu’on ne visite plus. Exportez en un fichier vos parties, leçons, grilles, packs, corrections d’images et réglages, pour les mettre à l’abri ou les transférer sur un autre appareil. Un import s’ajoute à ce qui est déjà là.
progress-about-ios = Safari efface un site après sept jours sans visite, sauf s’il est sur votre écran d’accueil. Exportez d’abord, puis touchez Partager et « Sur l’écran d’accueil ». L’appli y sera vide : importez-y le fichier.
progress-solved = Résolus : { $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    } du Parcours, { $dailies ->
        [one] { $dailies } défi
       *[other] { $dailies } défis
    } et { $others ->
        [one] { $others } autre grille
       *[other] { $others } autres grilles
    }.
progress-lessons = Leçons terminées : { $lessons }.
progress-new-results =
    { $count ->
        [one] { $count } résultat ajouté.
       *[other] { $count } résultats ajoutés.
    }
progress-new-games =
    { $count ->
        [one] { $count } partie en cours ajoutée.
       *[other] { $count } parties en cours ajoutées.
    }
progress-new-boards =
    { $count ->
        [one] { $count } grille ajoutée aux Grilles récentes, sur la page Solveur.
       *[other] { $count } grilles ajoutées aux Grilles récentes, sur la page Solveur.
    }
progress-new-book = Votre pack contient maintenant les grilles du fichier.
progress-new-packs =
    { $count ->
        [one] Ajout de { $count } pack déjà joué.
       *[other] Ajout de { $count } packs déjà joués.
    }
progress-new-corrections =
    { $count ->
        [one] Ajout des corrections de { $count } image ; elles s’appliqueront quand vous la rouvrirez.
       *[other] Ajout des corrections de { $count } images ; elles s’appliqueront quand vous les rouvrirez.
    }
progress-new-levels =
    { $count ->
        [one] Ajout de { $count } niveau où vous bloquiez.
       *[other] Ajout de { $count } niveaux où vous bloquiez.
    }
progress-new-settings = Ses réglages sont appliqués.
progress-new-copies =
    { $count ->
        [one] { $count } élément existe en deux versions. Les deux sont gardées : voir « Autres versions » plus bas.
       *[other] { $count } éléments existent en deux versions. Les deux sont gardées : voir « Autres versions » plus bas.
    }
progress-new-little = Le fichier a été importé. Il ne contenait aucun résultat, aucune partie en cours ni aucune de vos grilles qui ne soit déjà ici.
progress-new-none = Tout le contenu de ce fichier était déjà ici.
progress-new-unsaved = Ce navigateur n’a pas pu tout enregistrer : l’import ne durera que le temps de cet onglet. Gardez le fichier.
progress-refused = « { $name } » n’a pas été importé, et rien n’a changé. { $reason }
progress-file-large = Il est bien trop gros pour un fichier de progression Flowlink.
progress-file-cut = Ce n’est pas un fichier de progression Flowlink, ou il est tronqué.
progress-file-foreign = Ce n’est pas un fichier de progression Flowlink.
progress-file-newer = Il vient d’un Flowlink plus récent. Mettez celui-ci à jour et réessayez.
progress-file-flawed = Il n’a pas de « { JOIN($place, " › ") } » valide.
progress-no-room = Ce navigateur ne peut pas enregistrer les deux versions d’un élément. Son stockage est plein ou bloqué.
progress-copies = Autres versions
progress-copies-about = Choisissez-en une : elle échange sa place avec la version actuelle.
progress-copy-use = Utiliser celle-ci
progress-copy-book =
    { $count ->
        [one] Pack « { $title } », { $count } grille
       *[other] Pack « { $title } », { $count } grilles
    }
progress-copy-untitled =
    { $count ->
        [one] Pack sans titre, { $count } grille
       *[other] Pack sans titre, { $count } grilles
    }
progress-copy-corrections = Corrections d’une image, { $width }×{ $height }
progress-copy-in-use = Version actuelle : { $name }
progress-discard = Supprimer
progress-discard-title = Supprimer cette version ?
progress-discard-text = La version actuelle ne change pas.
progress-games = Parties en cours
progress-games-more = Voir plus
progress-games-stay = Une partie reste ici tant que vous ne l’avez pas finie ou recommencée.
progress-games-none = Aucune pour l’instant. Toute partie inachevée vous attendra ici.
progress-games-unlisted =
    { $count ->
        [one] Hors liste : { $count } partie plus ancienne, à reprendre depuis le lien de la grille.
       *[other] Hors liste : { $count } parties plus anciennes, à reprendre depuis le lien de la grille.
    }
progress-game-daily =
    { $track ->
        [gentle] Défi Détente, { $date }
        [variant] Défi Variante, { $date }
       *[classic] Défi, { $date }
    }
progress-game-journey = Parcours, niveau { $level }
progress-game-free = Jeu libre, { CAP($kind) }, { $tier }
progress-game-details = { $size } · remplie à { $percent } % · { $date }
progress-game-lost = La grille de cette partie ne s’est pas ouverte
progress-advice = Safari oublie la progression après une semaine d’absence. Exportez-la, ou ajoutez Flowlink à l’écran d’accueil.
progress-advice-how = Voir

## rating

rating-impossible = La grille n’a pas de solution, donc pas de score.
rating-ambiguous = La grille a plusieurs solutions, donc pas de score.
rating-unproven = La recherche s’est arrêtée avant de prouver que la grille a une seule solution, ce qu’exige un score.
rating-late = La grille a une seule solution, mais le temps a manqué pour calculer son score.

## repair

repair-added = Paire oubliée ?
repair-swapped = Faut-il échanger { $pair } et { $other } ?
repair-moved = Faut-il décaler { $pair } d’une case { $way } ?
repair-moved-two = Faut-il décaler { $pair } de deux cases { $way } ?
repair-moved-round = Faut-il décaler { $pair } d’une case { $way }, puis d’une { $then } ?
repair-add = Ajoutez des points en { $one } et en { $other }.
repair-swap = Échangez les points en { $one } et en { $other }.
repair-move = Déplacez le point en { $one } vers { FORM($other, "the") }.
repair-way-up = vers le haut
repair-way-down = vers le bas
repair-way-left = à gauche
repair-way-right = à droite
repair-way-up-left = en haut à gauche
repair-way-up-right = en haut à droite
repair-way-down-left = en bas à gauche
repair-way-down-right = en bas à droite

## review

review-name = Bilan
review-close = Fermer le bilan
review-title = Votre partie
review-none = Cette partie est introuvable. Cet appareil ne garde que les dernières parties que vous y avez gagnées.
review-point = Moment clé { $number } sur { $count }
review-moment-wrong = Votre premier faux pas
review-moment-shown = Ici, une erreur vous a été montrée
review-moment-hint = Ici, vous avez pris un indice
review-idea = L’idée à appliquer était « { $title } ». { $idea }
review-no-idea = Le coach n’a pas de raison simple ici : il faut tâtonner.
review-skip = Passer
review-find = Chercher
review-found = Trouvé !
review-end = Voilà votre partie
review-ideas = Vos moments clés tenaient à : { JOIN($techniques, ", ") }.
review-clean-title = Un sans-faute
review-clean = Aucun faux pas n’est resté sur la grille, et vous n’avez pris aucun indice.
review-unrecorded = Cet appareil n’a enregistré aucun moment clé à rejouer.
review-needed = La grille demandait : { JOIN($techniques, ", ") }.

## route

route-dot =
    { $form ->
        [to] au
       *[other] le
    } point { FORM($colour, "bare") } { $which ->
        [upper] du haut
        [lower] du bas
        [left] de gauche
       *[right] de droite
    }
route-end = le bout du tuyau { FORM($colour, "bare") }
route-end-from = le bout du tuyau relié { FORM($dot, "to") }
route-leg = { $count } { $way }
route-leg-bridge =
    { $bridges ->
        [one] { $count } { $way } par le pont
       *[other] { $count } { $way } par les ponts
    }
route-clock = direction { $hour } h
route-warp = par le portail
route-zigzag = { $count } fois ({ JOIN($legs, ", ") })
route-look = Regardez { FORM($start, "the") }.
route-from = Depuis { FORM($start, "the") } : { JOIN($legs, ", ") }.
route-joins = Cela termine { $pair }.
route-copied-right = Vous l’avez bien reporté.
route-copied-not = Ce changement n’est pas encore sur cette image.
route-copied-partly = Vous en avez reporté une partie. Reste à faire : { $pairs }.
route-copied-wrong =
    { $count ->
        [one] { CAP($pairs) } ne suit pas le trajet de l’indice.
       *[other] { CAP($pairs) } ne suivent pas le trajet de l’indice.
    }
route-unchanged = Aucun tuyau n’a changé.
route-change-joined = Vous avez terminé { $pairs }.
route-change-longer = Vous avez prolongé { $pairs }.
route-change-redrawn = Vous avez retracé { $pairs }.
route-change-shorter = Vous avez raccourci { $pairs }.
route-change-erased = Vous avez effacé { $pairs }.

## runtime

runtime-fault = Flowlink a rencontré une erreur interne. Vos données sont gardées : rechargez la page et réessayez.
runtime-part-failed = Une partie de Flowlink n’a pas pu se charger ou s’exécuter. Vérifiez votre connexion et rechargez : vos données sont gardées.
runtime-not-allowed = Le navigateur ne l’a pas autorisé.
runtime-unreadable = Le fichier n’a pas pu être lu. Il a peut-être été déplacé ou modifié : choisissez-le de nouveau.
runtime-no-webassembly = WebAssembly est désactivé dans ce navigateur, or la résolution et les indices en ont besoin. Le mode Isolement et d’autres réglages de sécurité stricts le désactivent : autorisez-y ce site. Flowlink fonctionne à partir de Safari 16.4, Chrome ou Edge 111 et Firefox 121.
runtime-no-simd = Le WebAssembly de ce navigateur n’a pas SIMD, nécessaire au solveur rapide. Flowlink fonctionne à partir de Safari 16.4, Chrome ou Edge 111 et Firefox 121.
runtime-new-version = Une nouvelle version de Flowlink est prête. Vos données sont gardées.
runtime-update = Actualiser
runtime-stored = Flowlink est disponible hors ligne.
runtime-not-stored = Flowlink n’a pas pu être enregistré pour un usage hors ligne.
runtime-retry = Réessayer
runtime-loading = Préparation…
runtime-no-python = Python n’a pas pu être chargé ({ $why }). Vérifiez votre connexion.
runtime-no-package = { $name } n’a pas pu être chargé ({ $why }). Relancez la résolution pour réessayer.
runtime-search-restarted = La recherche s’est arrêtée inopinément et a été relancée.
runtime-solver-restarted = Le solveur s’est arrêté inopinément et a été relancé. Votre grille est intacte.
runtime-stopped-twice = Le solveur s’est arrêté deux fois sur cette tâche : { $why }.
runtime-why-connection = la connexion a échoué
runtime-why-status = le serveur a répondu { $status }
runtime-why-stalled = le téléchargement s’est bloqué
runtime-why-damaged = un fichier est arrivé abîmé
runtime-why-script = un script n’a pas pu être récupéré
runtime-why-start = il n’a pas démarré
runtime-why-silent = il ne répondait plus
runtime-why-ended = il a été interrompu
runtime-why-crashed = il a planté

## scale

scale-title = Calcul de la difficulté
scale-about = Chaque score est mesuré sur la grille finie, de 1 à 100, par rapport aux grilles de sa taille. Une 6×6 difficile reste en général plus rapide qu’une 14×14 moyenne.
scale-tiers =
    <h2>Quatre niveaux</h2>
    <tiers/>
scale-sample =
    { $tier ->
        [easy] Score { $score } · Jouer<unseen> cette grille facile</unseen>
        [medium] Score { $score } · Jouer<unseen> cette grille moyenne</unseen>
        [hard] Score { $score } · Jouer<unseen> cette grille difficile</unseen>
       *[expert] Score { $score } · Jouer<unseen> cette grille de niveau expert</unseen>
    }
scale-wrong-turns =
    <h2>Compter les faux pas</h2>
    <p>Un <strong>faux pas</strong> est un écart par rapport à un tuyau de la solution, qu’un joueur attentif ne peut pas exclure à vue. Flowlink fait les mêmes contrôles rapides que ce joueur et compte, à trois reprises, les faux pas qui y résistent.</p>
    <ol>
    <li><strong>En un coup d’œil.</strong> Un tuyau qui n’a qu’une issue la prend, aucune case n’est isolée, deux couleurs ne se rencontrent jamais et aucune boucle ne se ferme. On compte les faux pas restants sur chaque tuyau.</li>
    <li><strong>De plus près.</strong> Un contrôle de plus : un tuyau ne se longe jamais lui-même. On recompte.</li>
    <li><strong>En chemin.</strong> On parcourt la solution tuyau par tuyau. On prend celui qui a le moins de faux pas, on les compte, on le trace et on contrôle de nouveau, jusqu’à finir la grille.</li>
    </ol>
    <p>Les tuyaux à égalité sont tracés ensemble : tourner, refléter ou recolorer une grille ne change donc jamais son score. Un contrôle que la solution ne respecte pas est ignoré.</p>
scale-formula =
    <h2>La formule</h2>
    <formula>
    <term><var>score</var> = 10</term>
    <term>+ 20 × <var>confusion</var></term>
    <term>+ 30 × <var>rareté</var></term>
    <term>+ 2 × <var>longueur</var></term>
    <term>− 6 × <var>taille</var></term>
    </formula>
    <p>Le résultat est arrondi à l’entier inférieur et borné entre 1 et 100. Le <strong>côté</strong> est la racine carrée du nombre de cases.</p>
    <table>
    <thead><tr><th>Terme</th><th>Définition</th></tr></thead>
    <tbody>
    <tr><th>confusion</th><td>Les faux pas en un coup d’œil, plus ceux de plus près, plus dix fois ceux en chemin, le tout divisé par le nombre de liaisons entre cases que la solution n’utilise pas.</td></tr>
    <tr><th>rareté</th><td>Le côté divisé par le nombre de paires, 2 au plus. Moins de points, c’est moins de repères.</td></tr>
    <tr><th>longueur</th><td>Le nombre de cases du plus long tuyau divisé par le côté, 5 au plus.</td></tr>
    <tr><th>taille</th><td>Le côté, borné entre 5 et 18. Une grille plus grande doit être plus déroutante pour obtenir le même score.</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>Ce que garantissent les grilles de Flowlink</h2>
    <ul>
    <li><strong>Une seule solution,</strong> prouvée, même si des cases pouvaient rester vides.</li>
    <li><strong>Une raison pour chaque coup.</strong> Les techniques des indices finissent chaque grille, et son badge nomme la plus dure qu’elle demande.</li>
    <li><strong>Rien à deviner,</strong> quand le badge le dit : la grille ne demande aucune hypothèse trop longue à suivre de tête.</li>
    <li><strong>Une technique avancée</strong> dans chaque nouvelle grille générée au niveau expert : un des motifs, ou une hypothèse.</li>
    <li><strong>Une étiquette honnête.</strong> Une grille voulue difficile mais mesurée facile est dite facile, et la recherche continue.</li>
    </ul>
    <p>Le défi Classique est toujours de niveau difficile ou expert : le plus doux le lundi, le plus dur le dimanche. Le niveau d’une grille préenregistrée, comme celles du Défi ou du Parcours, ne dépend que de son score : même au niveau expert, les bases peuvent donc suffire. Son badge l’indique.</p>

## screen

screen-count-pairs = Paires
screen-count-moves = Coups
screen-count-filled = Rempli
screen-count-time = Temps
screen-percent = { $percent } %
screen-tool-undo = Annuler
screen-tool-redo = Rétablir
screen-tool-restart = Effacer
screen-tool-edit = Notes
screen-tool-check = Vérifier
screen-tool-hint = Indice
screen-solved = Résolu !
screen-perfect = Parfait !
screen-gaps-title = Presque !
screen-gaps =
    { $count ->
        [one] Toutes les paires sont reliées, mais il reste { $count } case vide.
       *[other] Toutes les paires sont reliées, mais il reste { $count } cases vides.
    }
screen-solution-title = La solution
screen-solution = Vos tuyaux sont gardés.
screen-solution-leave = Revoir mes tuyaux
screen-notes = Notes
screen-no-pipe = Croix
screen-prompt-piece = Glissez sur des cases vides pour tracer un morceau.
screen-prompt-cross = Touchez entre deux cases : aucun tuyau n’y passe.
screen-prompt-trial = Les tuyaux en pointillé sont à l’essai.
screen-trial-begin = Faire un essai
screen-trial-drop = Retirer
screen-trial-keep = Garder
screen-trial-begun = Ce que vous tracez maintenant est à l’essai.
screen-trial-dropped = La grille est comme avant l’essai.
screen-trial-kept = Les tuyaux de l’essai sont gardés.
screen-undone = Annulé.
screen-redone = Rétabli.
screen-cleared = La grille est effacée. « Annuler » rétablit vos tuyaux.
screen-pieces-changed = Les morceaux de tuyau ont changé.
screen-sides-marked =
    { $count ->
        [one] { $count } côté marqué.
       *[other] { $count } côtés marqués.
    }
screen-joined = { $pair } est relié. Paires reliées : { $joined } sur { $pairs }.
screen-not-joined = { $pair } n’est pas relié. Paires reliées : { $joined } sur { $pairs }.
screen-solution-shown = La solution est sur la grille.
screen-solution-left = Vos tuyaux sont de retour.
screen-which-side = Quel côté n’a pas de tuyau ? Appuyez sur une flèche, ou choisissez la case de l’autre côté.
screen-no-such-side = Aucun tuyau ne pourrait passer par là.
screen-holding = Vous tenez { $pair }. Les flèches tracent, Entrée lâche.
screen-holding-piece = Vous tenez un morceau de tuyau. Les flèches tracent, Entrée lâche.
screen-blocked = Le tuyau ne peut pas passer par là.

## shape

shape-title = Taille et forme
shape-sizes = Tailles courantes
shape-grid = Cases
shape-squares = Carrés
shape-hexes = Hexa
shape-shifted = Décalés
shape-figure = Figure
shape-rotate = Pivoter
shape-mirror = Miroir
shape-flip = Inverser
shape-new = C’est une nouvelle grille. « Annuler » ou « Grilles récentes » rétablit la précédente.
shape-done = OK

## side

side-down = en bas
side-up = en haut
side-down-right = en bas à droite
side-down-left = en bas à gauche
side-up-left = en haut à gauche
side-up-right = en haut à droite
side-left = à gauche
side-right = à droite

## solve

solve-title = Résoudre une grille
solve-screenshot = Depuis une capture
solve-no-spoilers = Sans spoiler
solve-solve = Résoudre
solve-solving = Calcul…
solve-edit = Éditer
solve-edit-board = Modifier la grille
solve-example = Voir un exemple
solve-hint = Un indice
solve-again = Réessayer
solve-limits = Régler les limites
solve-reading = Lecture…
solve-reading-board = Lecture de la grille…
solve-cancel = Annuler
solve-cancelled = Annulé.
solve-cancelled-unknown = Annulé. On ne sait encore rien de cette grille.
solve-live-waiting = Paires incomplètes
solve-live-loose-checking = Sans remplir : analyse…
solve-live-loose = Sans remplir : { $verdict }
solve-no-engine = Le moteur « { $asked } » n’existe pas. Choisissez parmi { JOIN($engines, ", ") }.
solve-link-refused = Le lien n’a pas été ouvert. { $why }
solve-link-correct = Corriger
solve-file-skipped = La grille { $number } a été ignorée. { $why }
solve-file-end = Le fichier n’a plus de grille dans ce sens.
solve-joining = Recherche d’un moyen de relier toutes les paires.
solve-proving = Vérification de l’unicité…
solve-ruled-out = { $percent } % des cas sont exclus.
solve-by-engine = Le moteur « { $engine } » a cherché pendant { $time }.
solve-spoken = { $title }. { $text }
solve-check-dots = Presque tous les niveaux publiés n’en ont qu’une : vérifiez les points.
solve-by-parity = Le test du damier a tranché, sans aucune recherche.
solve-how = Comment marche le solveur
solve-details = Détails
solve-failed = Recherche impossible
solve-found = Solution trouvée
solve-solution = Solution
solve-first = Solution 1
solve-second = Solution 2
solve-copy = Copier la solution
solve-copied = La solution est copiée sous forme de grille de lettres.
solve-tap-dot = Touchez un point pour voir son tuyau.
solve-colours-shown = Couleurs affichées
solve-replay = Revoir
solve-colours-count = { $count } sur { $total }
solve-pair-shown = { $name } est affiché.
solve-pair-hidden = { $name } est masqué.
solve-loose-solves = Elle se résout si des cases peuvent rester vides, comme au Numberlink.
solve-loose-accept = Sans remplir
solve-loose-ask = Unique aussi sans remplir ?
solve-loose-checking = Analyse sans remplissage…
solve-loose-unique = Oui : c’est la seule solution, même sans remplissage.
solve-loose-undecided = Sans remplissage, la recherche n’a pas tranché.
solve-loose-several = Non : on peut aussi relier les paires en laissant des cases vides.
solve-loose-solution = Sans remplir
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = Comparez à votre niveau.
solve-repair-shared = Plusieurs utilisent cette case ; touchez un numéro.
solve-repair-looking = Recherche d’un point mal placé ou manquant…
solve-repair-none = Aucun point mal placé ou manquant n’a été trouvé. Comparez à votre niveau, et déplacez tout point décalé.
solve-repair-other = Ou…
solve-repair-accept = Corriger
solve-repair-decline = Ma grille est juste
solve-letters-dots = Sur les points
solve-letters-pipes = Sur les tuyaux aussi
solve-letters-numbers = Nombres, noir sur blanc
solve-engine-auto = Automatique
solve-engine-core = core (le plus rapide)
solve-engine-pysat = pysat (python-sat)
solve-engine-cdcl = cdcl (SAT en Python)
solve-engine-astar = astar (meilleur d’abord)
solve-engine-grow = grow (plus contraint)
solve-limit-none = Aucune
solve-limit-seconds = { $count } s
solve-limit-minutes = { $count } min
solve-limit-steps = { $count }
solve-setting-board = Grille
solve-setting-letters = Lettres
solve-setting-shading = Fond en damier
solve-setting-shading-hint = Aide à compter les cases. Cases carrées uniquement.
solve-setting-live = Vérifier en direct
solve-setting-live-hint = Indique après chaque modification si la solution est unique.
solve-setting-search = Recherche
solve-setting-engine = Moteur
solve-setting-timeout = Temps max.
solve-setting-steps = Étapes max.

## start

start-daily-text = { CAP($date) }. Le même pour tous.
start-daily = Défi du jour
start-stuck = Vous bloquez ?
start-stuck-text = Obtenez un indice expliqué, ou toute la solution.
start-learn = Apprendre
start-learn-text = Les règles en une minute, puis la méthode des experts.
start-name = Flowlink
start-tagline = Reliez les points. Remplissez tout.
start-kinds = Pour les grilles Flow Free et Numberlink
start-bring = Importez le niveau
start-screenshot = Depuis une capture
start-screenshot-hint = Elle reste sur cet appareil
start-tap = Placer les points
start-tap-hint = Sur une grille vide
start-open = Coller ou ouvrir
start-open-hint = Grille, lien ou fichier
start-resume = Reprendre mon dernier niveau
start-mistakes = Voir mes tuyaux faux

## step

step-key-spot = à regarder
step-key-end = ce bout
step-key-ends = bouts à relier
step-key-entrant = peut entrer
step-key-half = vaut un demi
step-key-way = issue libre
step-key-shut = exclu
step-key-supposed = supposé
step-key-forced = puis forcé
step-key-certain = à tracer
step-key-culprit = votre tuyau
step-key-touching = contact
step-key-fault = le problème
step-key-no-dot = pas de point
step-key-diagonal = diagonale
step-key-route = un trajet
step-key-wall = le mur
step-key-edge = bord fermé
step-key-rim = infranchissable
step-key-reach = à portée
step-key-area = la zone
step-key-opening = l’ouverture
step-key-gap = la brèche
step-key-counted = bouts
step-key-order = ordre sur la ligne
step-key-ignored = ignoré ici
step-key-light = clair
step-key-dark = foncé
step-end = le bout cerclé { FORM($pair, "de") }
step-loose-end = le bout cerclé du morceau libre
step-shut-colours =
    { $count ->
        [one] Le passage barré relierait deux couleurs.
       *[other] Les passages barrés relieraient deux couleurs.
    }
step-shut-loop =
    { $count ->
        [one] Le passage barré fermerait une boucle.
       *[other] Les passages barrés fermeraient une boucle.
    }
step-shut-dead-end =
    { $count ->
        [one] Le passage barré mène à une impasse.
       *[other] Les passages barrés mènent à des impasses.
    }
step-shut-known =
    { $count ->
        [one] Le passage barré est déjà exclu.
       *[other] Les passages barrés sont déjà exclus.
    }
step-shut-bend =
    { $count ->
        [one] Le passage barré serait un demi-tour, or ici aucun tuyau ne se longe lui-même.
       *[other] Les passages barrés seraient des demi-tours, or ici aucun tuyau ne se longe lui-même.
    }
step-shut-alongside = Ici, aucun tuyau ne se longe lui-même. Le passage barré mettrait les deux { FORM($unit, "plural") } teintées côte à côte dans un même tuyau.
step-shut-other-half = Ici, aucun tuyau ne se longe lui-même. Par le passage barré, { $pair } longerait son autre moitié sur les { FORM($unit, "plural") } teintées.
step-one-way = { CAP($end) } n’a plus qu’une issue.
step-runs-on = Ensuite, il n’a pas le choix non plus.
step-runs-on-past = Ensuite, il n’a pas le choix non plus : un passage barré relierait deux couleurs.
step-two-sides = La { $unit } marquée doit être remplie. Elle n’a plus que deux côtés libres : un tuyau passe par les deux.
step-two-sides-each = Chaque { $unit } marquée doit être remplie. Elle n’a plus que deux côtés libres : un tuyau passe par les deux.
step-touch = Les bouts cerclés { FORM($pair, "de") } sont côte à côte. Ici, aucun tuyau ne se longe lui-même : ils se rejoignent donc.
step-nest =
    { $count ->
        [one] La { $unit } marquée est au creux de ce nouveau coude. S’y relier ferait un demi-tour (barré) : elle forme donc un coude aussi.
       *[other] Chaque { $unit } marquée est au creux du coude précédent. S’y relier ferait un demi-tour (barré) : elle forme donc un coude aussi.
    }
step-rest = Le reste est forcé.
step-rest-crosses = Tout passage barré { OR($faults) }.
step-rest-squares = Chaque { $unit } marquée n’a que deux côtés libres.
step-rest-touch = Deux bouts voisins de même couleur se relient.
step-would-colours = relierait deux couleurs
step-would-loop = fermerait une boucle
step-would-dead-end = mènerait à une impasse
step-would-known = irait là où rien ne passe
step-would-alongside = collerait un tuyau à lui-même
step-ways = { CAP($end) } a { $count } issues : les flèches.
step-sides = La { $unit } marquée doit être remplie. Son tuyau passe par deux des { $count } côtés fléchés.
step-suppose = Supposons que le tuyau suive les tirets marqués « ? ».
step-suppose-instead = Cela échoue. Supposons que le tuyau prenne plutôt le passage marqué « ? ».
step-suppose-unused = Supposons qu’aucun tuyau ne prenne le passage barré.
step-same-again = Même chose : si { $end } va vers « ? », des coudes se suivent sur la diagonale en pointillé, sans point pour les arrêter.
step-way-left =
    { $count ->
        [one] Le passage essayé (barré) est donc exclu. { CAP($end) } n’a plus qu’une issue.
       *[other] Les passages essayés (barrés) sont donc tous exclus. { CAP($end) } n’a plus qu’une issue.
    }
step-side-left = Le tuyau de la { $unit } marquée ne peut donc pas se contenter des côtés essayés. Il lui faut cet autre côté.
step-sides-left = Les passages essayés sont donc exclus. Il reste une seule façon de traverser la { $unit } marquée.
step-used = C’est un échec : un tuyau passe donc bien par là.
step-unused = C’est un échec : aucun tuyau ne prend donc le passage barré.
step-clash-colours = Mais cela relie { $pairs }, deux couleurs différentes.
step-clash-alongside = Mais un tuyau se longe alors lui-même sur les { FORM($unit, "plural") } teintées, ce qu’aucun ne fait ici.
step-clash-loop = Mais cela ferme une boucle.
step-clash-shut = Mais ce passage est fermé.
step-stranded =
    { $count ->
        [0] La { $unit } marquée n’a alors plus de côté libre : aucun tuyau ne peut la remplir.
       *[other] La { $unit } marquée n’a alors plus qu’un côté libre. Il en faut deux pour la remplir.
    }
step-trapped = { CAP($end) } n’a alors plus d’issue.
step-no-dot = Seul un point arrêterait cette diagonale de coudes (en pointillé), or il n’y en a pas.
step-must-join = Regardez maintenant { $pair }. Ses bouts cerclés restent à relier.
step-cut-off = Un bout { FORM($pair, "de") } ne peut atteindre que la zone teintée, bordée d’or. L’autre est dehors : ils ne peuvent pas se rejoindre.
step-walled-in = Un bout { FORM($pair, "de") } est enfermé par le bord doré : il ne peut pas rejoindre l’autre.
step-area = Regardez la zone teintée. Des tuyaux doivent la remplir.
step-area-with-piece = Regardez la zone teintée. Elle contient un morceau de tuyau à raccorder.
step-no-entry = Le bord doré la ferme de tous côtés : aucun tuyau ne peut y entrer.
step-no-exit = Seuls les bouts cerclés peuvent y entrer : { $pairs }. Mais aucune paire n’y a ses deux bouts : un tuyau qui y entrerait resterait coincé.
step-sealed-twice = Elle a deux parties séparées. Seul { $pair } peut y entrer et en sortir, et un tuyau ne peut pas remplir les deux.
step-bystanders = Un bout cerclé peut y entrer ({ $pairs }), mais de là, il n’atteindrait jamais son autre bout.
step-pocket = On n’y entre que par la { $unit } marquée, et un tuyau devrait y repasser pour sortir.
step-odd = Le bord doré y enferme un nombre impair de bouts : { $count }. Ils se relient deux à deux : il en reste donc un.
step-gap =
    { $count ->
        [one] Regardez la { $unit } marquée. C’est une brèche où un seul tuyau peut passer.
       *[other] Regardez les { $count } { FORM($unit, "plural") } marquées. C’est une brèche où passent { $count } tuyaux au plus.
    }
step-needs-gap = { CAP($pair) } a besoin de la brèche. Sans elle, un de ses bouts cerclés reste dans la zone teintée, et l’autre est dehors.
step-only-gap = { CAP($pair) } a besoin de la brèche : un de ses bouts cerclés n’a pas d’autre issue.
step-overfull = { CAP($pairs) } doivent donc passer par la brèche, comme le montrent les traits fins. C’est un tuyau de trop.
step-must-both-join = Regardez { $first } et { $second }. Chacun doit encore relier ses deux bouts cerclés.
step-barrier = Aucun tuyau ne peut franchir la ligne dorée. Continue, elle suit murs, tuyaux et points, même s’ils ne se touchent que par un coin.
step-barrier-crosses = Les passages barrés en font partie.
step-barrier-pieces = Un morceau libre bloque aussi.
step-alternate = Les quatre bouts sont sur cette ligne. En la suivant, les couleurs alternent : 1 { FORM($first, "bare") }, 2 { FORM($second, "bare") }, 3 { FORM($first, "bare") }, 4 { FORM($second, "bare") }.
step-route = Disons que { $first } relie 1 à 3 par le trait fin.
step-route-other = Disons que { $first } passe de l’autre côté.
step-route-shuts-in = Alors le { $number } est enfermé dans la zone teintée et ne peut pas rejoindre le { $other }.
step-route-blocks = Alors le { $number } n’a plus d’issue et ne peut pas rejoindre le { $other }.
step-would-cross = Tout trajet de 1 à 3 sépare ainsi 2 de 4, car la ligne dorée empêche de le contourner. On ne peut donc pas terminer à la fois { $first } et { $second }.
step-shades = Le bord doré la ferme. Coloriez ses { FORM($unit, "plural") } en damier : un tuyau alterne clair et foncé, il en faut donc autant de chaque.
step-miscounted = Un bout cerclé vaut un demi, car il ne lui manque qu’un pas. Le clair vaut { $light } et le foncé { $dark } : le compte n’y est pas.

## storage

storage-blocked = Ce navigateur empêche Flowlink d’enregistrer. Tout fonctionne, mais vos données disparaîtront avec cet onglet.
storage-full = Le stockage de ce navigateur est plein : vos derniers changements ne sont pas enregistrés. Exportez votre progression ou faites de la place avant de quitter la page.
storage-damaged = Certaines données enregistrées sont illisibles. Elles sont laissées intactes, et les nouvelles sont enregistrées à côté.
storage-newer = Certaines données enregistrées viennent d’un Flowlink plus récent. Elles sont laissées intactes, et les nouvelles sont enregistrées à côté.

## studio

studio-title = Créer une grille
studio-generate = Générer
studio-pack =
    { $count ->
        [0] Pack
       *[other] Pack · { $count }
    }
studio-open-hint = Grille, lien, fichier ou image
studio-rating = { CAP($tier) } · { $score }
studio-needs-fill = Si tout est rempli
studio-fill = Remplir de paires
studio-solution = Solution
studio-solutions = Solutions
studio-toggle-pipes = Masquer ou afficher les tuyaux
studio-why-not = Pourquoi ?
studio-unique = Rendre unique
studio-add = Ajouter au pack
studio-added = Dans le pack
studio-findings = Résultats
studio-findings-close = Fermer les résultats
studio-only = La solution
studio-shared = Dans toute solution
studio-numbered = Solution { $number } sur { $count }
studio-numbered-at-least = Solution { $number } sur { $count } ou plus
studio-not-sure = Incertain
studio-move-dot = Déplacez un des points marqués, ou revenez retirer une paire.
studio-add-pairs = « Rendre unique » ajoute des paires, qui la rempliront peut-être.
studio-back = Retour au brouillon
studio-previous = Solution précédente
studio-next = Solution suivante
studio-shared-note = Les liaisons communes sont tracées. Il faut une nouvelle paire là où il n’y en a pas.
studio-unique-done = Chacune a une seule solution. Les points ajoutés ou déplacés sont marqués.
studio-unique-done-rerouted = Chacune a une seule solution. Les points ajoutés ou déplacés sont marqués. Décalages et coupes gardent vos trajets ; les paires ajoutées peuvent les changer, comme illustré.
studio-unique-asymmetric = Sans symétrie
studio-unique-added =
    { $count ->
        [one] { $count } paire ajoutée
       *[other] { $count } paires ajoutées
    }
studio-unique-shifted =
    { $count ->
        [one] { $count } bout décalé
       *[other] { $count } bouts décalés
    }
studio-unique-cut =
    { $count ->
        [one] Un trajet coupé en deux
       *[other] { $count } paires de plus, par coupes
    }
studio-unique-searching = Recherche
studio-unique-looking = Recherche du plus petit changement. Choisissez un résultat quand vous voulez.
studio-order-one = Générer une grille
studio-order-many = Générer des grilles
studio-order-variant = Type
studio-order-tier = Difficulté
studio-order-any-tier = Libre
studio-order-graded = Facile à expert
studio-order-sizes = Tailles
studio-order-one-size = Identiques
studio-order-growing = Jusqu’à +{ $count }
studio-order-pairs = Paires
studio-order-any-pairs = Libre
studio-order-symmetry = Symétrie
studio-order-asymmetric = Aucune
studio-order-half = Centrale
studio-order-mirror = Miroir
studio-order-stop = Stop
studio-order-progress = Création de la grille { $number } sur { $count }…
studio-order-exhausted = Après { $count }, plus aucune grille différente n’a été trouvée.
studio-order-own-shape = Forme de cette grille
studio-order-making = Création en cours
studio-order-looking = Recherche d’une telle grille…
studio-elsewhere = puzz.link et Penpa+
studio-bookmark = Vers Flowlink
studio-bookmark-about = Pour importer un brouillon, glissez ce bouton dans vos favoris, ou copiez-le comme adresse d’un favori. Ouvrez ensuite ce favori dans puzz.link ou Penpa+.
studio-bookmark-drag = Glissez ce bouton dans votre barre de favoris.
studio-book-author = Auteur
studio-book-copyright = Page de copyright
studio-book-no-copyright = Aucune
studio-book-thick = Au moins 24 pages
studio-book-thick-about = C’est le minimum en impression à la demande. Désactivez pour économiser du papier.
studio-book-size = Taille
studio-book-page = Page
studio-paper-other = Autre format
studio-book-per-page = Grilles par page
studio-book-style = Style
studio-book-most = Le maximum
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Letter
studio-paper-6x9in = 6 × 9 po
studio-style-colour = Couleur
studio-style-numbers = Nombres, en noir
studio-book-left-out = La grille { $number } est écartée. { $why }
studio-book-summary = { $puzzles ->
        [one] { $puzzles } grille
       *[other] { $puzzles } grilles
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }. Pour un imprimeur, enregistrez en PDF à l’échelle 100 %.
studio-book-print = Imprimer ou créer un PDF
studio-book-checking = Vérification des grilles

## technique

technique-title-forced-run = Une seule issue
technique-idea-forced-run = Un bout qui n’a qu’une issue doit la prendre.
technique-title-corner = Coin
technique-idea-corner = Une case qui n’a que deux côtés libres utilise les deux.
technique-title-bridge = Pont
technique-idea-bridge = Chaque voie d’un pont est remplie, et aucun tuyau n’y tourne.
technique-title-follow-neighbour = Suivre le voisin
technique-idea-follow-neighbour = Un tuyau remplit les recoins voisins, car rien d’autre ne le pourrait.
technique-title-no-u-turn = Sans demi-tour
technique-idea-no-u-turn = Un tuyau ne se longe jamais lui-même.
technique-title-hug-the-wall = Longer le mur
technique-idea-hug-the-wall = Deux bouts contre un même mur, sans rien entre eux, le longent presque toujours.
technique-title-dead-end = Impasse
technique-idea-dead-end = Aucun coup ne doit isoler une case ni coincer un bout.
technique-title-diagonal = Un coude, un point
technique-idea-diagonal = Chaque coude en contient un autre, en diagonale, jusqu’à ce qu’un point les arrête.
technique-title-cut-off = Paire séparée
technique-idea-cut-off = Chaque paire a besoin d’un trajet libre entre ses bouts.
technique-title-sealed-area = Zone isolée
technique-idea-sealed-area = Chaque zone a besoin d’une couleur qui puisse y entrer et en sortir.
technique-title-chokepoint = Goulet
technique-idea-chokepoint = Deux paires ne peuvent pas passer par la même case.
technique-title-which-way-round = De quel côté
technique-idea-which-way-round = Deux paires dont les bouts alternent le long d’un mur devraient se croiser.
technique-title-narrow-gap = Brèche étroite
technique-idea-narrow-gap = Une brèche ne laisse pas passer plus de tuyaux qu’elle n’a de cases.
technique-title-chessboard = Damier
technique-idea-chessboard = Les tuyaux alternent clair et foncé : les teintes d’une zone doivent s’équilibrer.
technique-title-what-if = Hypothèse
technique-idea-what-if = Supposez un coup, suivez ce qu’il force, et tombez sur une contradiction.
technique-title-reveal = D’après la solution

## tier

tier-easy = facile
tier-medium = moyen
tier-hard = difficile
tier-expert = expert

## triage

triage-piece = le morceau en { $place }
triage-pipe-from = le tuyau relié { FORM($dot, "to") }
triage-count =
    { $total ->
        [1] Votre tuyau est faux.
       *[other] { $count ->
            [one] { $count } tuyau sur { $total } est faux.
           *[other] { $count } tuyaux sur { $total } sont faux.
        }
    }
triage-unsure = Le temps a manqué pour vérifier tous les autres.
triage-erase = Effacez { $pipes }.
triage-cut = Raccourcissez { $pipes }.
triage-keep-part = Depuis { FORM($start, "the") }, gardez seulement : { JOIN($legs, ", ") }.
triage-pieces =
    { $count ->
        [one] Retirez { $count } morceau qui ne touche aucun point.
       *[other] Retirez { $count } morceaux qui ne touchent aucun point.
    }
triage-keep-rest = Gardez le reste.
triage-no-such-mistake = Ce tuyau ne fait pas partie des erreurs.
triage-cuts-off =
    { $count ->
        [one] { CAP($pipes) } bloque { $pair } : il ne reste aucun trajet libre entre ses deux bouts.
       *[other] Ensemble, { $pipes } bloquent { $pair } : il ne reste aucun trajet libre entre ses deux bouts.
    }
triage-cuts-itself-off = { CAP($pipe) } n’a plus de trajet libre vers son autre bout.
triage-shuts-in =
    { $count ->
        [one] { CAP($pipes) } enferme { $end }, qui n’a plus d’issue.
       *[other] Ensemble, { $pipes } enferment { $end }, qui n’a plus d’issue.
    }
triage-trapped = { CAP($end) } est dans une impasse.
triage-strands =
    { $count ->
        [one] { CAP($pipes) } isole { $square }.
       *[other] Ensemble, { $pipes } isolent { $square }.
    }
triage-no-side = Elle doit être remplie, mais aucun tuyau ne peut l’atteindre.
triage-one-side = Elle doit être remplie, mais n’a qu’un côté libre : un tuyau pourrait y entrer, pas en sortir.
triage-seals =
    { $count ->
        [one] { CAP($pipes) } isole { $area }.
       *[other] Ensemble, { $pipes } isolent { $area }.
    }
triage-pocket =
    { $count ->
        [one] { CAP($pipes) } ne laisse qu’une ouverture à { $area }.
       *[other] Ensemble, { $pipes } ne laissent qu’une ouverture à { $area }.
    }
triage-to-fill = Des tuyaux doivent la remplir.
triage-to-join = Elle contient un morceau de tuyau à raccorder.
triage-squeezes = { CAP($pipe) } laisse trop peu de place pour { $pairs }.
triage-tangles = { CAP($pipe) } empêche { $pairs } de se contourner.
triage-both = Ils ne peuvent donc pas rester ensemble, et selon le solveur, les deux sont faux.
triage-alongside = { CAP($pipe) } se longe lui-même là où les { FORM($unit, "plural") } teintées se touchent, ce qu’aucun tuyau ne fait dans ce niveau.
triage-alongside-at = { CAP($pipe) } se longe lui-même près de la { $unit } { FORM($place, "after-case") }, ce qu’aucun tuyau ne fait dans ce niveau.
triage-loop = { CAP($pipe) } ferme une boucle.
triage-blind-alley = { CAP($pipe) } s’engage dans une impasse.
triage-into-itself = { CAP($pipe) } bute sur lui-même.
triage-taken = { CAP($other) } a besoin de { $square } : { $pipe } ne peut donc pas y passer.
triage-elsewhere = Le tuyau de { $square } doit aller ailleurs : { $pipe } ne peut donc pas rester tel quel.
triage-suppose = Supposons que { $pipe } reste tel quel.
triage-without = { CAP($pipe) } empêche un coup obligatoire. Pour voir lequel, imaginez la grille sans sa partie fausse.
triage-summed-up = Une plus longue suite d’indices, omise ici, mène à ces tuyaux.
triage-back = Imaginez maintenant { $pipe } tel que vous l’avez tracé.

## typed

typed-too-large = La grille dépasse la taille maximale, { $most }x{ $most }.
typed-no-grid = Ligne { NUMBER($line, useGrouping: 0) } : { $text } donne une taille, mais aucune grille ne suit. { $how }
typed-encoding = Ligne { NUMBER($line, useGrouping: 0) } : { $text } contient des octets qui ne sont pas de l’UTF-8. Enregistrez le fichier en UTF-8.
typed-honeycomb = Ligne { NUMBER($line, useGrouping: 0) } : à partir de { $text }, les rangées sont décalées comme des hexagones, ce que le texte ne permet pas. Utilisez JSON ou l’éditeur. Si ce sont des carrés, alignez les rangées.
typed-unread =
    { $kind ->
        [json] Ligne { NUMBER($line, useGrouping: 0) } : cela ressemble au JSON d’un autre programme, avec les clés { $text }, sous une forme non reconnue. { $how }
        [list] Ligne { NUMBER($line, useGrouping: 0) } : { $text } ressemble à une liste issue d’un programme, sous une forme non reconnue. { $how }
        [markup] Ligne { NUMBER($line, useGrouping: 0) } : { $text } ressemble à du XML ou du TOML, sous une forme non reconnue. { $how }
       *[row] Ligne { NUMBER($line, useGrouping: 0) } : { $text } ressemble aux cases ou aux points d’une grille, sous une forme non reconnue. { $how }
    }
typed-impossible = C’est la réponse d’un autre solveur, "IMPOSSIBLE", et elle ne contient aucune grille.
typed-uneven =
    { $count ->
        [one] Ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } : la rangée { $row } a { NUMBER($count, useGrouping: 0) } case, mais la grille en fait { $width } de large.
       *[other] Ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) } : la rangée { $row } a { NUMBER($count, useGrouping: 0) } cases, mais la grille en fait { $width } de large.
    }
typed-caption = La ligne { NUMBER($line, useGrouping: 0) }, { $text }, a été prise pour une légende, et non pour une rangée.
typed-margin = La rangée ou la colonne de coordonnées a été ignorée.
typed-short-rows = Les rangées trop courtes ont été complétées par des cases vides, jusqu’à { NUMBER($width, useGrouping: 0) } colonnes.
typed-wrong-size = La ligne { NUMBER($line, useGrouping: 0) } donne la taille { $text }, mais la grille qui suit fait { NUMBER($width, useGrouping: 0) } de large sur { NUMBER($height, useGrouping: 0) } de haut.
typed-title = La ligne { NUMBER($line, useGrouping: 0) }, { $text }, n’est pas la taille de cette grille et a été prise pour un titre.
typed-not-the-pairs = La ligne { NUMBER($line, useGrouping: 0) }, { $text }, ne correspond pas au nombre de paires de cette grille ({ NUMBER($pairs, useGrouping: 0) }).
typed-unmet = La ligne { NUMBER($line, useGrouping: 0) } indique { $text }, mais la grille lue n’a rien de tel.
typed-switch = Ligne { NUMBER($line, useGrouping: 0) } : { $text } devrait être "on" ou "off".
typed-shape = Ligne { NUMBER($line, useGrouping: 0) } : { $text } décrit une forme que le texte ne permet pas. Une grille texte peut montrer des trous ("#") et des ponts ("+") ; pour le reste, utilisez JSON ou l’éditeur.
typed-spaces = Chaque espace a été lu comme une case.
typed-as-empty = Les cases marquées { $text } ont été lues comme vides.
typed-as-holes = Les cases marquées { $text } ont été lues comme des trous.
typed-as-bridges = Les cases marquées { $text } ont été lues comme des ponts.
typed-solution = C’est une solution collée : les deux bouts de chaque tuyau ont été pris pour ses points.
typed-unclear-solution = Aucune case n’est vide : cela ressemble à une solution collée, mais on ne peut pas en distinguer les points. Écrivez "." pour chaque case qui n’est pas un point.
typed-full = Aucune case n’est vide. Si c’est une solution collée, chacun de ses tuyaux fait deux cases.
typed-array-large = Ligne { NUMBER($line, useGrouping: 0) } : le tableau est plus imbriqué ou plus long que celui de n’importe quelle grille.
typed-array-open = Ligne { NUMBER($line, useGrouping: 0) } : le crochet ouvert ici n’est jamais fermé.
typed-list-how = La taille vient d’abord, comme "5 5", puis une paire par ligne, comme "(0, 0) (4, 1)".
typed-list-unpaired =
    { $count ->
        [1] Ligne { NUMBER($line, useGrouping: 0) } : { $text } ressemble à des coordonnées, mais donne le seul point { $label }.
       *[other] Ligne { NUMBER($line, useGrouping: 0) } : { $text } ressemble à des coordonnées, mais { $label } a { NUMBER($count, useGrouping: 0) } points.
    }
typed-list-taken = Ligne { NUMBER($line, useGrouping: 0) } : dans cette liste de coordonnées, { $point } a déjà un point.
typed-list-outside = Ligne { NUMBER($line, useGrouping: 0) } : { $point } est hors de la grille de cette liste de coordonnées.
typed-list-size = Ligne { NUMBER($line, useGrouping: 0) } : aucune taille convenable ne précède cette liste de coordonnées, qui compte { NUMBER($pairs, useGrouping: 0) } paires. { $how }
typed-list-unlike = Ligne { NUMBER($line, useGrouping: 0) } : cela ressemble à une liste de coordonnées, mais { $text } n’est ni un point ni une paire comme les autres. { $how }
typed-drawn = C’est une solution dessinée : ses étiquettes ont été prises pour les points. Elle fait { $width } de large sur { $height } de haut.
typed-drawn-dead-end = Ligne { NUMBER($line, useGrouping: 0) } : cela ressemble à une solution dessinée, mais le tuyau { $text } en colonne { NUMBER($column, useGrouping: 0) } ne mène nulle part.
typed-drawn-stray = Ligne { NUMBER($line, useGrouping: 0) } : { $text } n’a pas sa place dans une solution dessinée.
typed-drawn-loose = Cela ressemble à une solution dessinée, mais certains tuyaux ne partent pas d’un point.
typed-guess = Cette grille est une supposition. Pour la confirmer, mettez la ligne { $heading } au-dessus.
typed-chosen = L’entrée laisse un doute sur { $doubts }. Seule cette lecture a exactement une solution. Pour la confirmer, mettez la ligne { $heading } au-dessus.
typed-unsolved = Cette grille est une supposition, et aucune solution n’a été trouvée : elle est peut-être mal lue. Si elle est juste, mettez la ligne { $heading } au-dessus. Si des cases peuvent rester vides, mettez "# fill: off".
typed-undecided = L’entrée laisse un doute sur { $doubts }, et le solveur ne peut pas trancher. Mettez l’une de ces lignes au-dessus de la grille : { OR($headings) }.
typed-none-solves = Aucune lecture de cette entrée n’a de solution : elle est sans doute mal lue. Ne mettez l’une de ces lignes au-dessus de la grille que si elle la décrit entièrement : { OR($headings) }.
typed-not-borne-out = Sans cela, il n’a pas été établi que la grille a exactement une solution : elle est sans doute mal lue. Ne mettez la ligne { $heading } au-dessus de la grille que si cela n’en fait pas partie.
typed-against-custom = Avec le sens habituel de ses marques, cette grille n’a pas de solution, mais elle en a exactement une si les trous sont autre chose. Écrivez "." pour une case vide, "#" pour un trou et "+" pour un pont. Si elle est correcte ainsi, placez la ligne { $heading } au-dessus.
typed-unused = Ligne { NUMBER($line, useGrouping: 0) } : { $text } n’a pas été utilisé.
typed-stopped = La grille n’est pas devinée sans cela. Si c’est sans importance, mettez la ligne { $heading } au-dessus de la grille.
typed-not-so = Ligne { NUMBER($line, useGrouping: 0) } : la grille ne peut pas être lue comme { $text }.
typed-doubt-size = la taille
typed-doubt-base = la numérotation (depuis 0 ou 1)
typed-doubt-marks = les signes qui sont des trous
typed-doubt-order = l’ordre des nombres
typed-doubt-form = la forme (grille ou liste)

## ui

ui-close = Fermer
ui-cancel = Annuler
ui-dismiss = Ignorer
ui-count-rows = Lignes
ui-fewer-rows = Moins de lignes
ui-more-rows = Plus de lignes
ui-count-columns = Colonnes
ui-fewer-columns = Moins de colonnes
ui-more-columns = Plus de colonnes
ui-count-puzzles = Grilles
ui-fewer-puzzles = Moins de grilles
ui-more-puzzles = Plus de grilles
ui-copied = Copié.
ui-copy = Copier
ui-copy-box = Texte à copier
ui-copy-refused = Ce navigateur n’autorise pas la page à copier. Copiez le texte ici.
ui-page-failed = La page ne s’est pas chargée
ui-try-again = Réessayer

## verdict

verdict-solved = Résolue.
verdict-solved-and = Résolue. { $detail }
verdict-one = C’est la seule solution.
verdict-several = Il y a plusieurs solutions.
verdict-unproven =
    { $limit ->
        [time] La recherche a atteint sa limite de temps avant d’exclure une deuxième solution.
        [steps] La recherche a atteint sa limite d’étapes avant d’exclure une deuxième solution.
        [memory] La recherche a manqué de mémoire avant d’exclure une deuxième solution.
       *[none] La recherche s’est arrêtée avant d’exclure une deuxième solution.
    }
verdict-undecided =
    { $limit ->
        [time] La recherche a atteint sa limite de temps avant de trouver une solution. Il en existe peut-être une.
        [steps] La recherche a atteint sa limite d’étapes avant de trouver une solution. Il en existe peut-être une.
        [memory] La recherche a manqué de mémoire avant de trouver une solution. Il en existe peut-être une.
       *[none] La recherche s’est arrêtée avant de trouver une solution. Il en existe peut-être une.
    }
verdict-fills = La solution remplit la grille.
verdict-leaves-gaps = La solution laisse des cases vides.
verdict-none = Il n’y a pas de solution : impossible de relier toutes les paires.
verdict-none-filling = Il n’y a pas de solution : impossible de relier toutes les paires en remplissant la grille.
verdict-none-holding =
    { $fill ->
        [false] Il n’y a pas de solution : avec les liaisons imposées, impossible de relier toutes les paires.
       *[true] Il n’y a pas de solution : avec les liaisons imposées, impossible de relier toutes les paires en remplissant la grille.
    }
verdict-title-none = Sans solution
verdict-title-undecided = Pas encore de réponse
verdict-title-unproven = Résolue, preuve inachevée
verdict-title-several = Résolue, mais pas unique
verdict-title-one = Résolue
verdict-badge-none = Sans solution
verdict-badge-undecided = Indéterminé
verdict-badge-unproven = Soluble, unicité non prouvée
verdict-badge-several = Plusieurs solutions
verdict-badge-one = Une solution
verdict-badge-fills = Remplit la grille
verdict-badge-leaves-gaps = Laisse des cases vides

## view

view-zoom-out = Zoom arrière
view-zoom-fit = Voir toute la grille
view-zoom-in = Zoom avant
view-board = Grille
view-grid = { $name }, { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } sur { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }
view-polygons = { $name }, { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
view-cell = { CAP($place) }, { JOIN($contents, ", ") }
view-cell-empty = { CAP($place) }, vide
view-hole = trou
view-bridge = pont
view-dot = point { $pair }
view-lone = pas encore de jumeau
view-pipe = tuyau { $pair }
view-piece = tuyau
view-wall = mur { $side }
view-warp = portail vers { FORM($place, "the") }
view-mark-focus = à regarder
view-mark-evidence = élément de preuve
view-mark-wrong = marqué comme faux
view-mark-empty = encore à remplir
view-mark-difference = diffère selon la solution
view-mark-maybe = un tuyau supposé
view-mark-cross = un côté marqué d’une croix
view-mark-miscrossed = croix placée à tort
view-mark-trial = à l’essai
view-mark-erase = un tuyau à effacer
view-mark-cut = endroit où couper un tuyau

## way

way-up = vers le haut
way-down = vers le bas
way-left = à gauche
way-right = à droite
way-up-left = en haut à gauche
way-up-right = en haut à droite
way-down-left = en bas à gauche
way-down-right = en bas à droite
way-to = { $way } jusqu’à { FORM($place, "the") }
way-through-warp = { $way } par le portail
way-through-warp-to = par le portail jusqu’à { FORM($place, "the") }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, " ") }
words-capitalised = { CAP($name) }
