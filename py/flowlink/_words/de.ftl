### German. Model-translated: no native speaker has reviewed it. The player is "du".
###
### board Brett · square and cell Feld · row Reihe · line of text Zeile · dot Punkt · pair Paar · pipe Rohr
### end Ende · piece Stück · link Verbindung · bend Kurve · U-turn Kehre · area Gebiet · gap Engpass
### bridge Brücke · lane Spur · warp Warp · wall Wand · hole Loch · hex Wabe · fill rule Füllregel
### hint Tipp · move Zug · trial Probe · daily Tagesrätsel · streak Serie · Journey Reise · pack Paket
### solver Löser · unique eindeutig · score Wert · what-if Annahme · The techniques are under "technique".
###
### A pair is its colour as a noun ("Rot"). Every other name that the coach passes on is neuter or feminine,
### so one form serves as nominative and accusative. The forms are "dative", "plural", "adjective" (a colour
### after "den" or "dem") and "dot" (a pair, as in "roten Punkt A"; its .gender says that it has a colour).

## advice

advice-solved = Das Brett ist gelöst.
advice-unknown = Dem Löser ging bei diesem Brett die Zeit aus. Er kann nicht sagen, was richtig ist.
advice-unchecked = Dem Löser ging die Zeit aus, bevor er deine Rohre prüfen konnte.
advice-bad-until = until muss "idea", "drawable" oder "pipe" sein, nicht { $given }.
advice-step-hole = Ein Rohr kann kein Loch überqueren.
advice-step-wall = Ein Rohr kann nicht durch eine Wand.
advice-step-jump = Ein Rohr kann keine Felder überspringen.
advice-step-bridge = Ein Rohr kann auf einer Brücke nicht abbiegen.
advice-step-back = Ein Rohr kann nicht in sich selbst zurücklaufen.
advice-unexplained = Einen kurzen Grund gibt es nicht, aber der Löser hat bewiesen, dass keine Lösung so verläuft.
advice-unexplained-together = Einen kurzen Grund gibt es nicht, aber der Löser hat bewiesen, dass mit deinen anderen Rohren keine Lösung so verläuft.
advice-unexplained-mark = Einen kurzen Grund gibt es nicht, aber der Löser hat bewiesen, dass ein Rohr diese Markierung kreuzen muss.
advice-stuck-time = Die Suche nach einem Grund hat ihr Zeitlimit erreicht.
advice-stuck-search = Die Regeln finden hier keinen nächsten Schritt. Das Brett hat genau eine Lösung, doch nur eine Suche findet sie.
advice-stuck-several = Die Regeln finden hier keinen nächsten Schritt. Das Brett hat mehrere Lösungen, und Logik kann nicht zwischen ihnen wählen.
advice-stuck-undecided = Die Regeln finden hier keinen nächsten Schritt. Der Löser konnte nicht rechtzeitig klären, ob das Brett genau eine Lösung hat.
advice-from-the-solution = Der Zug stammt aus der Lösung des Lösers.
advice-from-a-solution = Der Zug stammt aus einer Lösung, die zu deinen Rohren passt.
advice-wrong-pipes =
    { $count ->
        [1] Ein Rohr läuft falsch, bei { $place }.
       *[other] { $count } Rohre laufen falsch, das erste bei { $place }.
    }
advice-wrong-marks =
    { $count ->
        [1] Eine Markierung ist falsch, bei { $place }.
       *[other] { $count } Markierungen sind falsch, die erste bei { $place }.
    }
advice-partly-checked = Kein Fehler gefunden, aber einige Rohre ließen sich nicht prüfen.
advice-nothing-drawn = Noch ist kein Rohr gezeichnet.
advice-right = Bisher ist alles richtig.
advice-solved-in =
    { $count ->
        [one] In { $count } Zug gelöst.
       *[other] In { $count } Zügen gelöst.
    }
advice-revealed =
    { $count ->
        [one] { $count } Zug stammt aus der Lösung.
       *[other] { $count } Züge stammen aus der Lösung.
    }
advice-fills = Der Löser hat bewiesen, dass die Lösung das Brett füllt, und die Züge nutzen das.
advice-out-of-time =
    { $count ->
        [0] Die Zeit war sofort um.
        [one] Nach { $count } Zug war die Zeit um.
       *[other] Nach { $count } Zügen war die Zeit um.
    }
advice-out-of-reasons =
    { $count ->
        [0] Die Gründe gehen sofort aus.
        [one] Nach { $count } Zug gehen die Gründe aus.
       *[other] Nach { $count } Zügen gehen die Gründe aus.
    }
advice-several = Das Brett hat mehr als eine Lösung.
advice-contradiction = Es gibt keine Lösung, egal was du zeichnest.
advice-look-again = Schau noch mal auf den Ring.
advice-other-way = Eine Lösung läuft stattdessen hier entlang.

## app

app-name = Flowlink
app-tabs = Hauptmenü
app-folded-tabs = Seiten
app-title = { $page } · Flowlink
app-page-start = Willkommen
app-page-solve = Lösen
app-page-stuck = Tipps für dein Level
app-page-play = Spielen
app-page-daily = Täglich
app-page-journey = Reise
app-page-learn = Lernen
app-page-practice = Training
app-page-review = Analyse
app-page-make = Bauen
app-page-guide = Handbuch
app-page-ratings = Bewertung
app-theme-dark = Zum dunklen Design wechseln
app-theme-light = Zum hellen Design wechseln
app-language = Sprache
app-language-offline = Diese Sprache konnte nicht geladen werden. Versuche es erneut, wenn du online bist.
app-translated = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt. Kein Muttersprachler hat sie geprüft.
app-loading = Gleich bereit
app-load-again = Neu laden
app-install = App installieren
app-single-file = Als eine Datei laden
app-make = Rätsel bauen
app-ratings = So wird bewertet
app-licences = Lizenzen
app-notice = Flowlink ist ein unabhängiges Projekt, weder mit Big Duck Games LLC verbunden noch von dort unterstützt. „Flow Free“ ist eine Marke ihres Inhabers. Deine Bretter und Bilder verlassen dieses Gerät nie, und es gibt kein Tracking.

## board

board-huge-number = eine riesige Zahl
board-no-dots = Das Brett hat keine Punkte.
board-bad-width = Die Breite muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }.
board-bad-height = Die Höhe muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }.
board-too-large = Das Brett misst { $width }x{ $height }; möglich ist höchstens { $most }x{ $most }.
board-not-object = Ein Brett muss ein JSON-Objekt sein, nicht { $given }.
board-missing-keys = Das Brett hat kein "{ JOIN($keys, "\" und kein \"") }".
board-not-list = "{ $key }" muss eine Liste sein, nicht { $given }.
board-not-paths = Die Pfade müssen eine Liste von Pfaden sein, jeder eine Liste von Feldern [Reihe, Spalte] in ganzen Zahlen, nicht { $given }.
board-not-pipes = Die Rohre müssen eine Liste sein, jedes davon eine Liste von Feldern.
board-not-marks = Die Markierungen müssen eine Liste sein, jede davon zwei Felder.
board-drawn-outside = { $key }: Das Feld { $given } liegt außerhalb des Bretts.
board-no-such-pair = pair muss eine ganze Zahl von 0 bis { $last } sein, nicht { $given }.
board-short-path = { $key } braucht mindestens zwei Felder für seine Punkte.
board-not-cell = { $key }: Ein Feld ist [Reihe, Spalte] in ganzen Zahlen, nicht { $given }.
board-outside = { $key }: Das Feld [{ $row }, { $column }] liegt außerhalb des Bretts mit den Reihen 0 bis { $bottom } und den Spalten 0 bis { $right }.
board-not-link = { $key } muss eine Liste aus zwei Feldern sein, nicht { $given }.
board-not-fill = "fill" muss true oder false sein, nicht { $given }.
board-not-hex = "hex" muss "even-q" oder "odd-q" sein, nicht { $given }.
board-name-count = Die Zahl der Einträge in "{ $key }" ({ $count }) passt nicht zur Zahl der Paare ({ $pairs }).
board-not-label = { $key } muss 1 bis { $most } Zeichen lang sein, nicht { $given }.
board-same-label = { $key }: Zwei Paare heißen { $given }.
board-not-colour = { $key } muss wie "#ff0000" aussehen, nicht { $given }.
board-damaged-link = Dieser Link ist beschädigt oder abgeschnitten.
board-bridge-on-hole = Die Brücke bei { $place } liegt auf einem Loch.
board-stray-wall = Zwischen { $one } und { $other } steht eine Wand, doch die Felder berühren sich nicht.
board-warp-to-itself = Der Warp bei { $place } führt auf sein eigenes Feld.
board-warp-off-lane = Der Warp von { $one } nach { $other } passt zu keiner Spur seiner Brücke.
board-dot-on-hole = Der Punkt { $label } bei { $place } liegt auf einem Loch.
board-dot-on-bridge = Der Punkt { $label } bei { $place } liegt auf einer Brücke.
board-dot-on-dot = Der Punkt { $label } bei { $place } liegt auf einem anderen Punkt.
board-no-step = Kein Rohr kommt in einem Schritt von { $one } nach { $other }.
board-not-corner = { $key }: Eine Ecke ist [x, y] in ganzen Zahlen bis { NUMBER($most, useGrouping: 0) }, nicht { $given }. Skaliere die Zeichnung und runde sie.
board-many-polygons = Das Brett hat { NUMBER($count, useGrouping: 0) } Vielecke; möglich sind höchstens { NUMBER($most, useGrouping: 0) }.
board-corner-count = { $key } hat { $count } Ecken; ein Feld hat 3 bis { $most }.
board-many-corners = Die Vielecke haben zusammen { NUMBER($count, useGrouping: 0) } Ecken; möglich sind höchstens { NUMBER($most, useGrouping: 0) }.
board-polygons-size = Ein Brett aus { $count } Vielecken hat die Breite { $count } und die Höhe 1, nicht { $width } und { $height }.
board-polygons-key = Ein Brett aus Vielecken darf kein "{ $key }" haben.
board-cell-flat = Feld { $cell } hat keine Fläche: Es braucht drei Ecken, die nicht auf einer Linie liegen.
board-cell-tangled = Feld { $cell } kreuzt oder berührt sich selbst: Gib seine Ecken der Reihe nach an.
board-cell-thin = Feld { $cell } ist zu schmal für einen Punkt.
board-cell-small = Feld { $cell } ist neben den anderen zu klein für einen Punkt.
board-overlap = Die Felder { $cell } und { $other } überlappen sich.
board-near-miss = Die Ecke { $corner } von Feld { $cell } liegt auf oder fast auf dem Umriss von Feld { $other }. Angrenzende Felder müssen dieselben Ecken angeben.

## book

book-title = Flowlink-Rätsel
book-one-tier = { NUMBER($count, useGrouping: 0) } Rätsel der Stufe { CAP($tier) }
book-many-tiers = { NUMBER($count, useGrouping: 0) } Rätsel, von { CAP($easiest) } bis { CAP($hardest) }
book-how-to-play = So geht’s
book-solutions = Lösungen
book-all-puzzles = Rätsel
book-notes = Notizen
book-puzzle = Rätsel { NUMBER($first, useGrouping: 0) }
book-puzzles = Rätsel { NUMBER($first, useGrouping: 0) } bis { NUMBER($last, useGrouping: 0) }
book-page = Seite { NUMBER($page, useGrouping: 0) }
book-page-title = Seite { NUMBER($page, useGrouping: 0) }
book-caption = { CAP($tier) } · { $size }
book-caption-short = { CAP($tier) }
book-size = { $width }×{ $height }
book-rule-colour = Verbinde je zwei gleiche Punkte mit einer Linie. Sie läuft von Feld zu Feld, über eine gemeinsame Seite.
book-rule-numbers = Verbinde je zwei gleiche Zahlen mit einer Linie. Sie läuft von Feld zu Feld, über eine gemeinsame Seite.
book-rule-apart = Linien verzweigen sich nie und teilen sich kein Feld.
book-rule-apart-but-bridges = Linien verzweigen sich nie und teilen sich kein Feld, außer auf Brücken.
book-rule-fill = Jedes Feld muss benutzt werden.
book-rule-fill-mostly = Jedes Feld muss benutzt werden. Nur in Rätseln mit * dürfen Felder leer bleiben.
book-rule-no-fill = Felder dürfen leer bleiben.
book-rule-walls = Keine Linie kreuzt eine dicke Kante, ob Wand oder Rand einer Lücke.
book-rule-bridges = Ein Feld mit zwei Geländern ist eine Brücke: Linien laufen gerade darüber oder darunter, ohne abzubiegen.
book-rule-bridges-filled = Ein Feld mit zwei Geländern ist eine Brücke: Linien laufen gerade darüber oder darunter, ohne abzubiegen. Muss jedes Feld benutzt werden, dann auch jede ihrer Spuren.
book-rule-warps = Eine Linie, die an einem Pfeil hinausläuft, kommt am Pfeil am anderen Ende der Reihe oder Spalte zurück, oder an dem mit derselben kleinen Zahl.
book-rule-corners = Felder, die sich nur an einer Ecke berühren, sind keine Nachbarn, egal welche Form sie haben.
book-rule-unique = Jedes Rätsel hat genau eine Lösung.
book-unfit-impossible = { $board } hat keine Lösung und entfällt.
book-unfit-ambiguous = { $board } hat mehr als eine Lösung und entfällt.
book-unfit-unproven = { $board } wurde nicht rechtzeitig als eindeutig bewiesen und entfällt.
book-unfit-late = { $board } wurde nicht rechtzeitig bewertet und entfällt.
book-repeated = { $board } ist dasselbe Rätsel wie { $first } und entfällt.
book-empty = Es gibt kein Brett für das Buch.
book-long-title = Der Titel hat { NUMBER($count, useGrouping: 0) } Zeichen; erlaubt sind { $most }.
book-long-author = Der Autorenname hat { NUMBER($count, useGrouping: 0) } Zeichen; erlaubt sind { $most }.
book-long-copyright = Das Impressum hat { NUMBER($count, useGrouping: 0) } Zeichen; erlaubt sind { $most }.
book-tall-copyright = Das Impressum hat mehr Zeilen, als auf die Seite passen.
book-bad-page = Eine Seite ist { $names } oder ein Maß wie 6x9in oder 170x240mm, nicht { $given }.
book-bad-page-size = Die Kanten einer Seite müssen 100 bis 1200 mm (4 bis 47 Zoll) lang sein, nicht { $given }.
book-cramped = Die kleinsten Felder sind { NUMBER($mm, minimumFractionDigits: 1) } mm breit. Eine größere Seite oder weniger Rätsel pro Seite schaffen Platz.
book-small-type = Die kleinste Schrift hat { NUMBER($points, minimumFractionDigits: 1) } pt, Print-on-Demand braucht 7. Eine größere Seite schafft Platz.
book-thin = Dieses Buch hat { $count } Seiten, Print-on-Demand braucht { $least }. Füge Rätsel hinzu, um es binden zu lassen.
book-bad-font = Die Schrift { $file } ist nicht verwendbar; sie muss eine TrueType-Datei sein. ({ $cause })
book-needs-shaping = „{ $text }“ lässt sich wegen { $code } nicht in diesem PDF setzen: Verbundene und linksläufige Schriften brauchen einen Browser. Die Seite „Bauen“ druckt Bücher in jeder Schrift.
book-no-letter = Keine gefundene Schrift hat „{ $letter }“ ({ $code }) für „{ $text }“. Gib mit --font FILE.ttf (in Python font=) eine TrueType-Schrift an, die das Zeichen hat: etwa IPAexGothic für Japanisch oder WenQuanYi Micro Hei für Chinesisch. Noto Sans CJK ist kein TrueType.
book-refused = Brett { NUMBER($number, useGrouping: 0) }: { $problem }
book-refused-named = Brett { NUMBER($number, useGrouping: 0) } ({ $name }): { $problem }

## certificate

certificate-rating = { CAP($tier) } · { $score }/100
certificate-rating-technique = { CAP($tier) }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { CAP($tier) }<spare> · { $score }/100</spare> · Nur Basics
certificate-unique = Eine Lösung
certificate-unique-fair = <spare>Eine Lösung · </spare>Ohne Raten
certificate-impossible = Keine Lösung
certificate-several = Mehrere Lösungen
certificate-none = Kein Zertifikat
certificate-checking = Brett wird geprüft…
certificate-title = Dieses Brett
certificate-score = { CAP($tier) }: { $score } von 100
certificate-score-why = An diesem Brett gemessen, im Vergleich zu anderen seiner Größe. <link>So wird bewertet</link>
certificate-unique-why = Eine vollständige Suche hat bewiesen, dass es keine zweite gibt.
certificate-unique-why-no-fill = Eine vollständige Suche hat bewiesen, dass es keine zweite gibt, auch nicht, wenn Felder leer bleiben dürfen.
certificate-fair = Ohne Raten
certificate-fair-why = Jeder Zug folgt aus einer Technik, ohne lange Annahme. Die Tipps zeigen sie einzeln.
certificate-what-if = Braucht eine lange Annahme
certificate-what-if-why = Irgendwann musst du einen Zug annehmen und ihn eine Weile verfolgen.
certificate-trial = Braucht vielleicht Ausprobieren
certificate-trial-why = Die Techniken der Tipps reichen für dieses Brett nicht aus.
certificate-basic = Grundtechniken genügen
certificate-basic-why = Die Bewertung zählt seine Irrwege. Kein Zug braucht eine fortgeschrittene Technik.
certificate-hardest = Schwerste Technik: { $technique }
certificate-hardest-why = { $idea } <link>Zur Lektion</link>
certificate-not = Nicht zertifiziert
certificate-checking-why = Dieses Brett wird noch geprüft.
certificate-failed-why = Dieses Brett ließ sich nicht prüfen. { $reason }
certificate-doubt = Scheint dir etwas davon falsch, kopiere einen Bericht und schick ihn an die Betreiber dieser Seite. Er enthält das Brett und deine Rohre.
certificate-copy = Bericht kopieren
certificate-copied = Bericht kopiert.
certificate-report =
    Bericht zum Flowlink-Zertifikat
    Brett: { $board }
    Behauptet: { $claimed }
    Meine Rohre: { $pipes }
    Browser: { $browser }
    Was falsch scheint:{ " " }

## coach

coach-unit-square =
    { $form ->
        [plural] Felder
        [dative] Feldern
       *[singular] Feld
    }
coach-unit-cell =
    { $form ->
        [plural] Felder
        [dative] Feldern
       *[singular] Feld
    }
coach-pair =
    { $form ->
        [dot] { FORM($colour, "adjective") } Punkt
       *[other] { $colour }
    }
    .gender = colour
coach-pair-with-label =
    { $form ->
        [dot] { FORM($colour, "adjective") } Punkt { $label }
       *[other] { $colour } { $label }
    }
    .gender = colour
coach-pair-by-label = Rohr { $label }
coach-a-pipe = ein Rohr
coach-the-pipe = das Rohr
coach-this-pipe = dieses Rohr
coach-pipe-through = das Rohr durch { $square }
coach-end = dieses Ende von { $pair }
coach-end-at = { $pair } bei { $place }
coach-loose-end = dieses lose Ende
coach-loose-end-at = das lose Ende bei { $place }
coach-square-this = dieses { $unit }
coach-square-marked = das markierte { $unit }
coach-square-each = jedes markierte { $unit }
coach-square-faulty = das { $unit } mit „!“
coach-square-shaded = das getönte { $unit }
coach-square-ring = das rot umkreiste Feld
coach-square-corner = diese Ecke
coach-square-at = das { $unit } bei { $place }
coach-area = das getönte Gebiet
coach-area-at = das Gebiet aus { $count } { FORM($unit, "dative") } bei { $place }
coach-obstacle-colour = eine andere Farbe
coach-obstacle-loop = eine Schleife
coach-obstacle-dead-end = eine Sackgasse
coach-obstacle-mark = eine deiner Markierungen
coach-obstacle-taken = ein für ein anderes Rohr nötiges { $unit }
coach-look = Schau auf { $spot }.
coach-wait = { CAP($pair) } muss noch warten.
coach-one-way = { CAP($end) } hat nur einen Weg.
coach-one-way-left = { CAP($end) } hat nur einen Weg. Jeder andere trifft auf { OR($obstacles) }.
coach-one-way-each = Jedes umkreiste Ende hat nur einen Weg.
coach-corner = { CAP($square) } muss gefüllt werden und hat nur zwei offene Seiten, also nutzt ein Rohr beide.
coach-bridge = Jede Spur einer Brücke muss gefüllt werden, und kein Rohr biegt darauf ab.
coach-bridge-at = Jede Spur der Brücke bei { $place } muss gefüllt werden, und kein Rohr biegt darauf ab.
coach-nook = { CAP($square) } hat nur noch zwei offene Seiten, also muss { $pipe } dort hindurch.
coach-touches = { CAP($end) } berührt sein anderes Ende. Kein Rohr läuft an sich selbst entlang, also verbinden sie sich.
coach-touches-soon = { CAP($end) } würde bald sein anderes Ende berühren. Kein Rohr läuft an sich selbst entlang, also verbinden sie sich.
coach-bends-too = { CAP($square) } wird eine Kurve. Das { $unit } innen an einer Kurve wäre nur per Kehre mit ihr zu verbinden, also wird es auch eine.
coach-other-sides = { CAP($square) } kann nur per Kehre an das Rohr daneben anschließen und nutzt daher die zwei anderen Seiten.
coach-hug = Beide Enden von { $pair } liegen an derselben Wand (Rohre zählen als Wand), kein anderes dazwischen. Das Rohr folgt ihr dann fast immer: Ein Umweg würde { FORM($unit, "plural") } abtrennen.
coach-suppose = Angenommen, { $pipe } liefe hier entlang.
coach-suppose-bend = Angenommen, { $pipe } würde so abbiegen.
coach-suppose-ways = Angenommen, { $pipe } liefe { $ways }.
coach-suppose-unused = Angenommen, hier liefe kein Rohr.
coach-suppose-unused-at = Angenommen, kein Rohr liefe von { $place } { $ways }.
coach-suppose-as-drawn = Angenommen, das Rohr bliebe so.
coach-further = Schau ein Stück weiter.
coach-forces =
    { $count ->
        [one] Das würde einen Zug erzwingen.
       *[other] Das würde weitere Züge erzwingen.
    }
coach-forces-bend = Das würde eine Kurve erzwingen.
coach-forces-bends = Auf der Diagonale läge Kurve in Kurve.
coach-runs-into = Es träfe auf { $obstacle }.
coach-alongside = Es liefe an sich selbst entlang.
coach-u-turn = Es liefe an sich selbst entlang. So bleibt nur ein Weg.
coach-alongside-shown = Es liefe an sich selbst entlang, wo sich die roten { FORM($unit, "plural") } berühren.
coach-loop = Das ergäbe eine Schleife.
coach-clash = Das würde zwei Farben verbinden.
coach-stuck = Das Rohr säße fest.
coach-no-way-through =
    { $but ->
        [u-turn] Durch { $square } ginge es nur mit einer Kehre.
        [loop] Durch { $square } ginge es nur mit einer Schleife.
       *[none] Durch { $square } gäbe es keinen Weg.
    }
coach-no-way-out =
    { $but ->
        [u-turn] { CAP($pipe) } könnte { $square } nur mit einer Kehre verlassen.
        [loop] { CAP($pipe) } könnte { $square } nur mit einer Schleife verlassen.
       *[none] { CAP($pipe) } könnte { $square } nicht verlassen.
    }
coach-no-dot-one-way =
    { $clash ->
        [true] Der einzige übrige Weg durch { $square } würde zwei Farben verbinden. Dort passt nur ein Punkt.
       *[false] Der einzige übrige Weg durch { $square } wäre eine Kehre. Dort passt nur ein Punkt.
    }
coach-no-dot-no-way =
    { $clash ->
        [true] Kein Rohr käme durch { $square }, ohne zu wenden oder eine andere Farbe zu treffen. Dort passt nur ein Punkt.
       *[false] Innen an dieser Kurve käme kein Rohr ohne Kehre durch { $square }. Dort passt nur ein Punkt.
    }
coach-no-dot-nested =
    { $clash ->
        [true] Auf der Diagonale läge Kurve in Kurve, doch die letzte, durch { $square }, würde zwei Farben verbinden. Dort passt nur ein Punkt.
       *[false] Auf der Diagonale läge Kurve in Kurve, doch { $square } böte der letzten keinen Platz. Dort passt nur ein Punkt.
    }
coach-cut-off = Die beiden Enden von { $pair } wären voneinander getrennt.
coach-sealed = { CAP($area) } wäre abgeriegelt: Kein Paar käme hinein und wieder heraus.
coach-sealed-odd = { CAP($area) } hätte eine ungerade Zahl von Enden ({ $count }), doch Enden verbinden sich zu zweit.
coach-sealed-twice = Es gäbe zwei getrennte Gebiete, die nur { $pair } füllen kann.
coach-sealed-pocket = { CAP($area) } hätte nur eine Öffnung: Ein Rohr käme hinein, aber nicht heraus.
coach-sealed-one-way =
    { $count ->
        [one] { CAP($area) } hätte einen Eingang, aber keinen Ausgang, denn { $pairs } erreicht so sein anderes Ende nicht.
       *[other] { CAP($area) } hätte einen Eingang, aber keinen Ausgang, denn { $pairs } erreichen so ihre anderen Enden nicht.
    }
coach-chokepoint = { CAP($pairs) } bräuchten beide { $square }.
coach-cross = { CAP($pairs) } würden sich kreuzen, denn ihre Enden lägen abwechselnd am goldenen Rand.
coach-cross-spoken = { CAP($pairs) } würden sich kreuzen, denn ihre Enden lägen abwechselnd am Rand des freien Gebiets.
coach-gap = Durch einen Engpass von { $width } { FORM($unit, "dative") } müssten { $count } Paare.
coach-gap-at = Durch einen Engpass von { $width } { FORM($unit, "dative") } bei { $place } müssten { $count } Paare.
coach-shades = { CAP($area) } hätte { $light } helle, aber { $dark } dunkle { FORM($unit, "plural") } (ein Ende zählt halb), und Rohre nutzen sie im Wechsel.
coach-all-fail = Jeder gezeigte Weg scheitert.
coach-all-fail-spoken = Jeder andere Weg scheitert.
coach-all-lack-dots = Jeder andere Weg für { $pipe } beginnt eine Diagonale aus Kurven, die kein Punkt beendet.
coach-no-choice = Damit hat { $pipe } keine Wahl.
coach-then-same = Dasselbe gilt auch danach.
coach-then-repeats = Die Idee wiederholt sich dann.
coach-then-more = Der richtige Weg erzwingt noch mehr.
coach-then-forced = Es folgen erzwungene Schritte.
coach-draw-along = Zieh { $pair } an der Wand entlang.
coach-finish = Verbinde { $pairs }.
coach-extend = Verlängere { $pairs }.
coach-extend-and-draw =
    { $count ->
        [one] Verlängere { $pairs } und zeichne dieses Stück.
       *[other] Verlängere { $pairs } und zeichne diese Stücke.
    }
coach-draw =
    { $count ->
        [one] Zeichne dieses Stück. Die Farbe ergibt sich später.
       *[other] Zeichne diese Stücke. Die Farben ergeben sich später.
    }
coach-leg =
    { $count ->
        [1] ein Feld { $way }
       *[other] { $count } Felder { $way }
    }
coach-route = Zieh { $pipe } ab { $place }: { $last }.
coach-route-turning = Zieh { $pipe } ab { $place }: { JOIN($legs, ", ") }, dann { $last }.
coach-note-fill = Der Löser hat bewiesen, dass die Lösung das Brett füllt.
coach-note-tight = Der Löser hat bewiesen, dass hier kein Rohr an sich selbst entlangläuft.
coach-note-fill-tight = Der Löser hat bewiesen, dass die Lösung das Brett füllt und kein Rohr an sich selbst entlangläuft.
coach-note-thumb = Eine Faustregel, kein Beweis. Der Löser bestätigt sie hier.
coach-wrong = { CAP($pipe) } läuft hier falsch.
coach-wrong-at = { CAP($pipe) } läuft bei { $place } falsch.
coach-take-back = Nimm { $pipe } bis hierher zurück.
coach-take-back-to = Nimm { $pipe } bis { $place } zurück.
coach-wrong-from-here = Laut Löser ist es ab hier falsch.
coach-goes-elsewhere = Das Rohr durch { $square } läuft schon anders.
coach-mark-wrong = Diese Markierung ist falsch.
coach-mark-wrong-at = Eine Markierung bei { $place } ist falsch.
coach-mark-crossed = Eines deiner Rohre kreuzt diese Markierung, und das Rohr stimmt.
coach-mark-remove = Entferne die Markierung.
coach-mark-remove-at = Entferne die Markierung zwischen { $place } und { $other }.

## colour

colour-red =
    { $form ->
        [adjective] roten
       *[other] Rot
    }
colour-green =
    { $form ->
        [adjective] grünen
       *[other] Grün
    }
colour-blue =
    { $form ->
        [adjective] blauen
       *[other] Blau
    }
colour-yellow =
    { $form ->
        [adjective] gelben
       *[other] Gelb
    }
colour-orange =
    { $form ->
        [adjective] orangen
       *[other] Orange
    }
colour-cyan =
    { $form ->
        [adjective] türkisen
       *[other] Türkis
    }
colour-magenta =
    { $form ->
        [adjective] magentafarbenen
       *[other] Magenta
    }
colour-maroon =
    { $form ->
        [adjective] weinroten
       *[other] Weinrot
    }
colour-purple =
    { $form ->
        [adjective] violetten
       *[other] Violett
    }
colour-white =
    { $form ->
        [adjective] weißen
       *[other] Weiß
    }
colour-grey =
    { $form ->
        [adjective] grauen
       *[other] Grau
    }
colour-lime =
    { $form ->
        [adjective] neongrünen
       *[other] Neongrün
    }
colour-tan =
    { $form ->
        [adjective] beigen
       *[other] Beige
    }
colour-dark-blue =
    { $form ->
        [adjective] dunkelblauen
       *[other] Dunkelblau
    }
colour-teal =
    { $form ->
        [adjective] petrolfarbenen
       *[other] Petrol
    }
colour-pink =
    { $form ->
        [adjective] rosa
       *[other] Rosa
    }
colour-brown =
    { $form ->
        [adjective] braunen
       *[other] Braun
    }
colour-olive =
    { $form ->
        [adjective] olivgrünen
       *[other] Oliv
    }
colour-cream =
    { $form ->
        [adjective] cremefarbenen
       *[other] Creme
    }
colour-light-green =
    { $form ->
        [adjective] hellgrünen
       *[other] Hellgrün
    }
colour-light-blue =
    { $form ->
        [adjective] hellblauen
       *[other] Hellblau
    }
colour-lilac =
    { $form ->
        [adjective] fliederfarbenen
       *[other] Flieder
    }

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, Felder dürfen leer bleiben)
command-another = Eine weitere Lösung:
command-try-no-fill = Die Paare lassen sich verbinden, wenn Felder leer bleiben dürfen, wie bei Numberlink: Versuch --no-fill.
command-still-proving = Gelöst, die Suche nach einer zweiten Lösung läuft noch. --first überspringt sie, --timeout begrenzt sie.
command-cases = Ausgeschlossene Fälle
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }, nicht bewiesen] { $text }
    }
command-stage-where = Wo:
command-stage-why = Warum:
command-stage-move = Zug:
command-pair = { $label } verbindet die Felder { NUMBER($one, useGrouping: 0) } und { NUMBER($other, useGrouping: 0) }
command-pipe = { $label } verbindet die Felder { NUMBER($one, useGrouping: 0) } und { NUMBER($other, useGrouping: 0) }: { $cells }
command-walls = Wände: { $walls }
command-book = { $file }: { NUMBER($count, useGrouping: 0) } Rätsel auf { NUMBER($pages, useGrouping: 0) } Seiten

## compare

compare-title = Engines vergleichen
compare-goal = Ziel
compare-prove = Beweisen
compare-solve = Nur lösen
compare-limits = Zeitlimit pro Engine
compare-limit = { $seconds } s
compare-cancel = Stopp
compare-again = Noch mal
compare-python = Python lädt
compare-now-loading = { $engine } lädt…
compare-now-running = { $engine } läuft…
compare-scales = Die Balken sind logarithmisch. Jede Engine zählt ihre eigene Art von Schritten.
compare-scales-and-load = Die Balken sind logarithmisch. Jede Engine zählt ihre eigene Art von Schritten. Python brauchte vorab { $time } zum Laden.
compare-about-core = Durchlauf und Beweis, in C
compare-about-grow = Wenigste Züge zuerst, in C
compare-about-pysat = SAT, mit CaDiCaL
compare-about-cdcl = SAT, in reinem Python
compare-about-astar = Kürzeste Rohre zuerst, in Python
compare-solving = Lösen
compare-steps = Schritte
compare-loading = Laden
compare-state-waiting = Wartet
compare-state-loading = Lädt
compare-state-running = Läuft
compare-state-cancelled = Gestoppt
compare-failed = Lief nicht
compare-solved = Gelöst
compare-spent-core =
    { $steps ->
        [one] { $figure } Takt
       *[other] { $figure } Takte
    }
compare-spent-grow =
    { $steps ->
        [one] { $figure } Takt
       *[other] { $figure } Takte
    }
compare-spent-pysat =
    { $steps ->
        [one] { $figure } Konflikt
       *[other] { $figure } Konflikte
    }
compare-spent-cdcl =
    { $steps ->
        [one] { $figure } Konflikt
       *[other] { $figure } Konflikte
    }
compare-spent-astar =
    { $steps ->
        [one] { $figure } Pfad
       *[other] { $figure } Pfade
    }
compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
compare-cancelled = Abgebrochen.
compare-parity = Der Schachbrett-Test zeigt, dass sich dieses Brett nicht füllen lässt. Keine Engine musste suchen.
compare-disagree = Die Engines widersprechen sich. Das ist ein Fehler in Flowlink: Bitte melde dieses Brett.
compare-none = Keine Engine wurde fertig.
compare-one = Nur { $engine } wurde fertig, in { $time }.
compare-some = { $count } der { $total } Engines wurden fertig und sind sich einig. Am schnellsten war { $engine } mit { $time }.
compare-all = Alle { $total } Engines wurden fertig und sind sich einig. Am schnellsten war { $engine } mit { $time }.

## daily

daily-track-gentle = Sanft
daily-track-classic = Klassik
daily-track-variant = Variante
daily-track-label = Tagesrätsel
daily-choose = { $track }: Tagesrätsel wählen
daily-today = Tagesrätsel
daily-todays = Heutige Rätsel
daily-of-year = Täglich · { $year }
daily-countdown =
    { $hours ->
        [0] Neu in { $minutes } min
       *[other] Neu in { $hours } h
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } mit { FORM($kind, "dative") }
daily-basic = { $board }, nur Basics
daily-streak-label =
    { $count ->
        [one] Serie: { $count } Tag. Kalender
       *[other] Serie: { $count } Tage. Kalender
    }
daily-next-today = Weiter: heute
daily-next-gentle = Weiter: Sanft
daily-next-classic = Weiter: Klassik
daily-next-variant = Weiter: Variante
daily-next-free = Freies Spiel
daily-changed = Ein neuer Tag, ein neues Tagesrätsel.
daily-play-it = Spielen
daily-play-today = Zum heutigen
daily-no-track = Tagesrätsel unbekannt
daily-no-track-why = Es gibt keine Rubrik „{ $asked }“. Zur Wahl stehen { JOIN($tracks, ", ") }.
daily-not-yet = Hier ist noch kein Rätsel
daily-opens = Verfügbar ab { $date }.
daily-not-a-date = „{ $asked }“ ist kein Datum wie { $example }.
daily-par = Geschätztes Par: { $par }
daily-par-under = Unter dem geschätzten Par von { $par }
daily-par-short = Par ≈ { $par }
daily-par-about = Par ist eine Richtzeit, geschätzt aus der nötigen Denkarbeit, nicht aus Spielzeiten.
daily-with-par = { $board } · Par ≈ { $par }
daily-beat-short = Schlag { $theirs }
daily-beat =
    { $hints ->
        [0] Ein Freund hat das in { $theirs } gelöst. Bist du schneller?
        [one] Ein Freund hat das in { $theirs } gelöst, mit { $hints } Tipp. Bist du schneller?
       *[other] Ein Freund hat das in { $theirs } gelöst, mit { $hints } Tipps. Bist du schneller?
    }
daily-beat-ahead = Du gewinnst mit { $yours } gegen { $theirs }
daily-beat-level = Gleichstand bei { $theirs }
daily-beat-behind = Dein Freund gewinnt mit { $theirs } gegen { $yours }
daily-beat-void = Dein Freund brauchte { $theirs }
daily-result = Dein Ergebnis
daily-result-save = Bild sichern
daily-result-copy = Kopieren
daily-result-send = Senden
daily-share-beat = Schlag meine Zeit: { $link }
daily-share = Teilen
daily-share-title =
    { $track ->
        [gentle] Flowlink-Tagesrätsel Sanft, { $date }
        [variant] Flowlink-Tagesrätsel Variante, { $date }
       *[classic] Flowlink-Tagesrätsel, { $date }
    }
daily-share-perfect = { $size } { CAP($tier) } · ⭐ Perfekt
daily-share-solved = { $size } { CAP($tier) } · ✅ Gelöst
daily-share-run = 🔥 { $count } Tage in Folge
daily-share-copied = Ergebnis kopiert. Es verrät nichts.
daily-calendar = Kalender
daily-calendar-gentle = Täglich: Sanft
daily-calendar-classic = Täglich: Klassik
daily-calendar-variant = Täglich: Variante
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-current = Serie
daily-longest = Beste Serie
daily-solved = Gelöst
daily-day = { $date }, { $mark }
daily-day-late = { $date }, { $mark }, an einem späteren Tag
daily-rule = Zur Serie zählt jedes am selben Tag gelöste Rätsel, außer seine Lösung wurde gezeigt.
daily-about-gentle = Diese sind klein und dauern ein, zwei Minuten.
daily-about-classic = Diese sind montags am kleinsten und sonntags am größten.
daily-about-variant = Brücken, Wände, Warps, Löcher und Waben wechseln sich ab.
daily-times = Deine Zeiten
daily-times-none =
    { $track ->
        [gentle] Löse ein sanftes Tagesrätsel, dann steht die Zeit hier.
        [variant] Löse eine Tagesvariante, dann steht die Zeit hier.
       *[classic] Löse ein klassisches Tagesrätsel, dann steht die Zeit hier.
    }
daily-times-best = Beste
daily-times-typical = Typisch
daily-times-hollow = Ein hohler Balken ist ein Spiel mit Hilfe und zählt nicht als Rekord.

## diagnosis

diagnosis-undecided = In der Zeit wurde keine Lösung gefunden, aber es kann eine geben.
diagnosis-one =
    { $exact ->
        [false] Es gibt mindestens 1 Lösung.
       *[true] Es gibt genau 1 Lösung.
    }
diagnosis-several =
    { $exact ->
        [false] Es gibt mindestens { $count } Lösungen, und alle haben { $links } gemeinsam.
       *[true] Es gibt genau { $count } Lösungen, und alle haben { $links } gemeinsam.
    }
diagnosis-links =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Verbindung
       *[other] { NUMBER($count, useGrouping: 0) } Verbindungen
    }
diagnosis-links-at-least =
    { $count ->
        [one] mindestens { NUMBER($count, useGrouping: 0) } Verbindung
       *[other] mindestens { NUMBER($count, useGrouping: 0) } Verbindungen
    }
diagnosis-only-fill = Alle Paare lassen sich verbinden, aber nicht so, dass das Brett voll wird.
diagnosis-no-cause = Es gibt keine Lösung. Die Zeit war um, bevor die Ursache gefunden war.
diagnosis-all-clash =
    { $count ->
        [1] { $labels } lässt sich nicht verbinden.
        [2] { $labels } lassen sich nicht beide verbinden.
       *[other] { $labels } lassen sich nicht alle verbinden.
    }
diagnosis-some-clash =
    { $count ->
        [1] { $labels } lässt sich nicht verbinden, selbst ohne die anderen Paare.
        [2] { $labels } lassen sich nicht beide verbinden, selbst ohne die anderen Paare.
       *[other] { $labels } lassen sich nicht alle verbinden, selbst ohne die anderen Paare.
    }
diagnosis-maybe-fewer = Die Zeit war um; vielleicht liegt es an weniger Paaren.

## edit

edit-prompt-dot =
    { $placed ->
        [0] Tippe auf zwei Felder für { $name }.
        [1] Tippe auf das andere Ende von { $name }.
       *[2] Tippe auf ein neues Feld für { $name }.
    }
edit-prompt-pipe = Zieh ein Rohr. Seine Enden werden Punkte.
edit-prompt-hole = Tippe Felder an, um sie zu entfernen oder zurückzuholen.
edit-prompt-wall = Tippe zwischen zwei Felder oder auf beide.
edit-prompt-bridge = Tippe dorthin, wo Rohre sich kreuzen dürfen.
edit-prompt-warp = Tippe auf den Rand oder auf zwei Felder.
edit-pending-wall = Tippe nun auf das Feld hinter der Wand.
edit-pending-warp = Tippe nun auf das andere Warp-Ende.
edit-lacks-bridge = Ein Brett dieser Form hat keine Brücken.
edit-lacks-warp = Ein Brett dieser Form hat keine Warps.
edit-blocked-dot-by-hole = Auf ein Loch passt kein Punkt.
edit-blocked-dot-by-bridge = Auf eine Brücke passt kein Punkt.
edit-blocked-hole-by-dot = Auf einen Punkt passt kein Loch. Entferne ihn zuerst.
edit-blocked-hole-by-bridge = Auf eine Brücke passt kein Loch. Entferne sie zuerst.
edit-blocked-hole-by-warp = Auf einen Warp passt kein Loch. Entferne ihn zuerst.
edit-blocked-bridge-by-dot = Auf einen Punkt passt keine Brücke. Entferne ihn zuerst.
edit-blocked-bridge-by-warp = Auf einen Warp passt keine Brücke. Entferne ihn zuerst.
edit-is-hole = Dieses Feld ist ein Loch.
edit-wall-apart = Eine Wand steht zwischen zwei Nachbarfeldern.
edit-warp-touching = Diese Felder berühren sich schon.
edit-warp-askew = Ein Warp muss zu einer Spur seiner Brücke passen.
edit-no-dots = Das Brett hat noch keine Punkte. Tippe pro Farbe auf zwei Felder.
edit-lone-dot = { $name } bei { $place } hat keinen Partner.
edit-lone-dots = { AND($names) } haben keine Partner.
edit-lone-more = { $count } weitere
edit-aside = Für { AND($things) } ist kein Platz. Stell zurück, und alles ist wieder da.
edit-aside-dots =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
edit-aside-holes =
    { $count ->
        [one] { $count } Loch
       *[other] { $count } Löcher
    }
edit-aside-walls =
    { $count ->
        [one] { $count } Wand
       *[other] { $count } Wände
    }
edit-aside-bridges =
    { $count ->
        [one] { $count } Brücke
       *[other] { $count } Brücken
    }
edit-aside-warps =
    { $count ->
        [one] { $count } Warp
       *[other] { $count } Warps
    }
edit-aside-pipes = Teile der Rohre
edit-colour = Farbe
edit-swatch =
    { $placed ->
        [0] { $name }, kein Punkt gesetzt
        [1] { $name }, ein Punkt gesetzt
       *[2] { $name }, beide Punkte gesetzt
    }
edit-tool = Werkzeug
edit-tool-dot = Punkte
edit-tool-pipe = Rohre
edit-tool-hole = Löcher
edit-tool-wall = Wände
edit-tool-bridge = Brücken
edit-tool-warp = Warps
edit-fill = Alles füllen
edit-shape = { $size }: Größe und Form
edit-undo = Zurück
edit-redo = Vor
edit-checking = Prüfe…
edit-check-failed = Prüfung fehlgeschlagen
edit-more = Mehr
edit-menu = Brett
edit-menu-open = Öffnen
edit-menu-open-hint = Raster oder Link einfügen oder Datei wählen
edit-menu-recent = Letzte Bretter
edit-menu-recent-hint = Weitermachen, wo du warst
edit-menu-examples = Beispiele
edit-menu-examples-hint = Ein Brett von jeder Art
edit-menu-share = Teilen
edit-menu-share-hint = Link, Einbettung, Dateien und Druck
edit-menu-play = Brett spielen
edit-menu-play-hint = Zeichne die Rohre selbst
edit-menu-explain = Erklären
edit-menu-explain-hint = Die Logik, Schritt für Schritt
edit-menu-compare = Vergleichen
edit-menu-compare-hint = Alle Engines an diesem Brett testen
edit-menu-make = Rätsel bauen
edit-menu-make-hint = Entwerfen, eindeutig machen, drucken
edit-menu-settings = Einstellungen
edit-menu-settings-hint = Engine, Limits, Muster und Live-Prüfung
edit-menu-clear = Leeren
edit-menu-clear-hint = Die Rohre entfernen, sonst alles
edit-cleared = Das Brett ist geleert. „Zurück“ holt es wieder.
edit-cleared-pipes = Die Rohre sind weg, die Punkte bleiben.

## embed

embed-open = In Flowlink öffnen
embed-no-puzzle = Es wurde kein Rätsel angegeben.
embed-reading = Rätsel wird gelesen…
embed-solving = Wird gelöst…
embed-show = Anzeige
embed-puzzle = Rätsel
embed-solution = Lösung
embed-one-solution = Eine Lösung
embed-another = Andere

## engine

engine-absent = Die Engine { $engine } fehlt in dieser Ausgabe von Flowlink.
engine-failed =
    { $started ->
        [false] Die Engine { $engine } konnte nicht starten.
       *[true] Die Engine { $engine } ist ausgefallen.
    }
engine-failed-because =
    { $started ->
        [false] Die Engine { $engine } konnte nicht starten: { $cause }.
       *[true] Die Engine { $engine } ist ausgefallen: { $cause }.
    }

## fault

fault-path-count = Die Zahl der Pfade ({ $paths }) passt nicht zur Zahl der Paare ({ $pairs }).
fault-not-joined = Der Pfad von { $label } verbindet seine beiden Punkte nicht.
fault-off-board = Der Pfad von { $label } verlässt das Brett bei { $place }.
fault-jump = Der Pfad von { $label } springt von { $one } nach { $other }.
fault-wall = Der Pfad von { $label } geht bei { $place } durch eine Wand.
fault-turn = Der Pfad von { $label } biegt auf der Brücke bei { $place } ab.
fault-used-twice = Das Feld bei { $place } wird doppelt benutzt.
fault-gap = Das Brett ist nicht gefüllt: Die erste Lücke ist bei { $place }.

## files

files-drop = Brett oder Screenshot ablegen
files-open-title = Brett öffnen
files-open = Öffnen
files-pick = Datei oder Screenshot wählen
files-or-drop = oder hier ablegen
files-box = Brett als Text oder Link
files-paste = Link, JSON oder Raster einfügen:
files-help = Flowlink liest Buchstaben- und Zahlenraster, CSV, JSON, puzz.link, Penpa+, pzprv3, Janko, ADC und die Levelpakete des Spiels. Nichts verlässt dieses Gerät.
files-reading = Lese
files-rule = Füllregel
files-own-rule = Je nach Format
files-fill = Alle Felder füllen
files-no-fill = Leere Felder erlaubt
files-summary =
    { $count ->
        [one] { $size }, { $count } Paar
       *[other] { $size }, { $count } Paare
    }
files-is-this = Ist das dein Brett?
files-other-readings = Oder eines von diesen?
files-nth-reading = Option { $number }
files-pick-reading = Wenn du dein Brett hier siehst, wähle es.
files-are-these = Sind das deine Bretter?
files-guessed = Sie mussten aus dem Text erraten werden. Wähle eines, um es genauer anzusehen.
files-leave-out = Auslassen
files-pasted = Eingefügte Bretter
files-choose =
    { $count ->
        [one] { $count } Brett. Wähle es aus.
       *[other] { $count } Bretter. Wähle eines.
    }
files-not-a-board = Kein Brett
files-earlier = Vorige Bretter
files-later = Nächste Bretter
files-first = Erstes gezeigtes Brett
files-range = <first/> bis { NUMBER($last, useGrouping: 0) } von { $total }
files-range-of-many = <first/> bis { NUMBER($last, useGrouping: 0) } von vielen
files-gone = Dieser Browser hat „{ $name }“ nicht mehr. Öffne die Datei erneut.
files-share-title = Brett teilen
files-way = Art des Teilens
files-tab-link = Link
files-tab-download = Datei
files-tab-print = Druck
files-link = Link
files-mode = Öffnet das Brett
files-mode-play = Zum Spielen
files-mode-solve = Mit Lösung
files-mode-edit = Im Editor
files-link-whole = Alles steckt im Link selbst. Nichts wird hochgeladen.
files-link-long = Dieser Link hat { $count } Zeichen, und manche Apps kürzen so lange Links.
files-link-local = Diese Kopie liegt auf deinem Gerät. Andere öffnen den Link, indem sie ihn in ihr eigenes Flowlink einfügen.
files-copy-link = Link kopieren
files-link-copied = Link kopiert.
files-copy-embed = HTML kopieren
files-embed-copied = Code zum Einbetten kopiert.
files-send = Senden
files-format = Format
files-json = JSON
files-text = Textraster
files-puzzlink = puzz.link-Adresse
files-puzzlink-visit = In puzz.link öffnen
files-penpa = Penpa+-Link
files-penpa-visit = In Penpa+ öffnen
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = SVG-Grafik
files-png = PNG-Bild
files-with-solution = Mit Lösung
files-writing = Schreibe
files-image = Das Brett, wie es gespeichert wird
files-content = Der Text der Datei
files-copy = Kopieren
files-download = Download
files-no-png = Dieser Browser kann das PNG nicht erzeugen. Die SVG-Grafik zeigt dasselbe Bild.
files-print = Drucken
files-print-solution = Auch die Lösung drucken
files-own-page = Auf eigener Seite
files-print-fill = Verbinde jedes Paar. Fülle alle Felder.
files-print-no-fill = Verbinde jedes Paar. Felder dürfen leer bleiben.
files-solution = Lösung

## format

format-on-line = Zeile { NUMBER($line, useGrouping: 0) }: { $problem }
format-how = Schreib eine Reihe pro Zeile, etwa "R..R", mit "." für ein leeres Feld.
format-several = Der Text enthält mehr als dieses eine Brett. Gib jeweils nur eines an.
format-empty = Die Eingabe ist leer: Sie enthält kein Brett.
format-none-found = Kein Brett gefunden. Zeile { NUMBER($line, useGrouping: 0) }: { $problem }
format-unknown = { $text } ist kein Brett in einem bekannten Format. { $how }
format-unknown-link = { $text } ist kein Link von puzz.link, pzv.jp, Kanpen, Penpa+ oder Flowlink. Links werden nie abgerufen.
format-too-long = Die Eingabe ist größer als { $megabytes } MB. Mehr wird nicht auf einmal gelesen.
format-binary = Das ist weder Text noch ein lesbares Bild.
format-zip = Das ist eine Tabelle, ein Dokument oder ein ZIP-Archiv. Speichere das Brett als CSV oder reinen Text.
format-office = Das ist eine Office-Datei. Speichere das Brett als CSV oder reinen Text.
format-rtf = Das ist formatierter Text (RTF). Speichere das Brett als reinen Text.
format-pdf = Das ist ein PDF. Mach stattdessen einen Screenshot vom Brett.
format-gzip = Diese Datei ist mit gzip komprimiert. Entpacke sie zuerst.
format-web-page = Das ist eine Webseite oder Grafik ohne Rätseldaten. Versuch es mit einem Screenshot.
format-more = { NUMBER($count, useGrouping: 0) } weitere
format-once = { $label } kommt nur einmal vor: { $place }.
format-once-on-line = { $label } kommt nur einmal vor: { $place } (Zeile { NUMBER($line, useGrouping: 0) }).
format-often = { $label } kommt { NUMBER($count, useGrouping: 0) }-mal vor: Reihen { $rows } (Spalten { $columns }).
format-often-on-lines = { $label } kommt { NUMBER($count, useGrouping: 0) }-mal vor: Reihen { $rows } (Spalten { $columns }; Zeilen { $lines }).
format-unpaired = Insgesamt bilden { NUMBER($count, useGrouping: 0) } Zeichen kein Paar.
format-two-dots = Jedes Zeichen braucht genau zwei Punkte.
format-json-unused = Der Schlüssel { $text } ist unbekannt und könnte das Brett ändern. Gib die Form mit "holes", "walls", "bridges", "warps" oder "hex" an, andere Daten unter "meta".
format-json-open-array = Das JSON-Array wird nie geschlossen. Die Eingabe ist vielleicht abgeschnitten.
format-json-open = Zeile { NUMBER($line, useGrouping: 0) }: Das JSON, das hier beginnt, wird nie geschlossen.
format-json-deep = Das JSON ist mehr als { $most } Ebenen tief, und das ist kein Brett.
format-json-large = Ein JSON-Wert ist weit größer als das größte Brett, 100x100.
format-json-number = Eine Zahl hat Tausende Stellen.
format-json-invalid = Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }: Das ist kein gültiges JSON: { $reason } bei { $text }.
format-json-quotes = JSON erlaubt nur gerade doppelte Anführungszeichen (").
format-json-comma = JSON erlaubt kein Komma nach dem letzten Eintrag.
format-damaged-link = Dieser Link ist beschädigt oder abgeschnitten. Kopiere den ganzen Link noch einmal.
format-newer-link = Dieser Link stammt aus einer neueren Version von Flowlink. Aktualisiere, um ihn zu öffnen.
format-penpa-damaged = Dieser Penpa+-Link ist beschädigt oder abgeschnitten. Kopiere den ganzen Link noch einmal.
format-penpa-grid = Dieser Penpa+-Link hat ein Raster der Art { $text }. Lesbar sind nur Quadratraster.
format-penpa-shaded = Dunkle Felder wurden als Löcher gelesen.
format-penpa-marks = Zeichen dieser Penpa+-Zeichnung wurden weggelassen. Ihre Regeln können also von den üblichen abweichen.
format-penpa-rules = Dieses Rätsel nennt eigene Regeln. Es wurde mit den üblichen gelesen, und Felder dürfen leer bleiben.
format-penpa-filled = Dieses Rätsel nennt eigene Regeln. Es wurde mit den üblichen gelesen, und alle Felder müssen gefüllt werden.
format-kanpen = Dieser Kanpen-Link sollte { $height } Reihen mit je { $width } Feldern haben. Er ist vielleicht abgeschnitten.
format-link-no-size = Dieser Link endet vor der Brettgröße. Er ist vielleicht abgeschnitten.
format-variant = Für dieses Rätsel sind Sonderregeln vermerkt. Es wurde mit den üblichen gelesen.
format-other-kind = Das ist ein Rätsel der Art { $text }, nicht Numberlink oder Arukone.
format-not-a-size = { $text } steht dort, wo die Brettgröße stehen sollte.
format-unknown-dot = Der Punkt bei { $place } ist ein "?", sein Partner ist also unbekannt.
format-pzprv3-no-grid = Diese pzprv3-Datei endet vor ihrem Raster.
format-pzprv3-rows = Diese pzprv3-Datei sollte { $height } Reihen haben, hat aber { $count }.
format-pzprv3-row =
    Zeile { NUMBER($line, useGrouping: 0) } hat { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Feld
       *[other] { NUMBER($count, useGrouping: 0) } Felder
    }, aber das Raster ist { $width } breit.
format-pzprv3-left-out = Gespeicherte Linien, die sich verzweigen oder an keinem Punkt beginnen, wurden weggelassen.
format-adc-size = { $text } sollte wie "SIZE 10X10" aussehen.
format-adc-layers = Dieses Brett hat { $layers } Ebenen. Mehrere Ebenen werden nicht unterstützt.
format-adc-line = Zeile { NUMBER($line, useGrouping: 0) }: { $text } sollte wie "LINE#1 (0,0)-(4,2)" aussehen.
format-adc-outside = Zeile { NUMBER($line, useGrouping: 0) }: Die Stelle ({ $x },{ $y }) liegt außerhalb des { $width }x{ $height }-Bretts.
format-adc-twice = Zeile { NUMBER($line, useGrouping: 0) }: LINE#{ $label } ist doppelt angegeben.
format-adc-count = Zeile { NUMBER($line, useGrouping: 0) }: LINE_NUM ist { NUMBER($promised, useGrouping: 0) }, aber die Zahl der LINE#-Zeilen ist { NUMBER($count, useGrouping: 0) }.
format-janko-kind = Zeile { NUMBER($line, useGrouping: 0) }: Das ist eine andere Rätselart, nicht Arukone.
format-janko-no-problem = Dieses Janko-Rätsel hat keinen Abschnitt "problem".
format-pack-square = { $part } enthält { $text }, wo ein Feld von 0 bis { NUMBER($last, useGrouping: 0) } hingehört.
format-pack-pipe = Rohr { NUMBER($number, useGrouping: 0) }
format-pack-holes = Die Liste der Löcher
format-pack-bridges = Die Liste der Brücken
format-pack-walls = Die Liste der Wände
format-pack-count = Das Level sollte { $promised } Rohre haben, nennt aber { NUMBER($count, useGrouping: 0) }.
format-pack-wall = Eine Wand besteht aus zwei Feldern mit "|" dazwischen.
format-pack-wrong = Die Lösung in dieser Zeile ist falsch, sie ist also vielleicht beschädigt. { $problem }
format-drawing-size = Diese Zeichnung wurde als { $width }x{ $height } gelesen.
format-drawing-warps = Diese Zeichnung zeigt nicht, wohin jeder Warp führt. Nimm das JSON oder den Link des Bretts.
format-drawing-stray = Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }: { $text } gehört nicht an diese Stelle der Zeichnung.
format-drawing-gap = Zeile { NUMBER($line, useGrouping: 0) }: Diese Zeichnung hat in Spalte { NUMBER($column, useGrouping: 0) } kein Feld.
format-drawing-unread = { $text } scheint ein gezeichnetes Brett zu sein, lässt sich aber nicht so lesen.
format-answer-stray = Die Linie bei { $place } gehört zu keinem Pfad.
format-answer-illegible = In einer Zeichnung lassen sich Rohre nicht durch Warps oder Wabenbrücken verfolgen. Nimm JSON.
format-answer-size = Die Antwort ist { NUMBER($width, useGrouping: 0) } breit und { NUMBER($height, useGrouping: 0) } hoch, das Rätsel aber misst { $size }.
format-answer-shared = Der Punkt bei { $place } hat die Farbe eines anderen Paars.
format-answer-guess = Das Rätsel zu dieser Antwort ist nur geraten, daher wird sie nicht beurteilt. Gib auch das Rätsel an.
format-answer-none = Zu diesem Brett wurde keine Antwort mitgegeben.
format-cannot-hold = { $format } kann { $parts } nicht speichern. JSON und Flowlink-Links speichern jedes Brett.
format-without = { $format } speichert dieses Brett ohne { $parts }.
format-unchecked-ambiguous = Der Link hat keine Lösungsprüfung, da das Brett mehr als eine Lösung hat.
format-unchecked-impossible = Der Link hat keine Lösungsprüfung, da das Brett keine Lösung hat.
format-unchecked-timeout = Der Link hat keine Lösungsprüfung, da nicht rechtzeitig eine Lösung gefunden wurde.
format-checked-unproven = Die Lösungsprüfung akzeptiert eine Lösung, die nicht rechtzeitig als die einzige bewiesen wurde.
format-name-json = JSON
format-name-text = Ein Textraster
format-name-puzzlink = Eine puzz.link-Adresse
format-name-penpa = Ein Penpa+-Link
format-name-pzprv3 = Eine pzprv3-Datei
format-name-adc = Eine ADC-Datei
format-name-svg = SVG
format-name-dimacs = Eine DIMACS-Formel
format-name-share = Ein Code zum Teilen
format-part-holes = Löcher
format-part-walls = Wände
format-part-bridges = Brücken
format-part-warps = Warps
format-part-polygons = Vielecke
format-part-hex = Waben
format-part-fill = die Füllregel
format-part-labels = die Beschriftung
format-part-colours = die Farben
format-part-paths = die Lösung
format-svg-unnamed = Rätsel
format-svg-fill = { $name }, { $size }: alle Felder füllen
format-svg-no-fill = { $name }, { $size }: Felder dürfen leer bleiben
format-path-outside = { $key }: Das Feld { $cell } liegt außerhalb des Bretts.
format-path-jumps = { $key } springt von { $one } nach { $other }.
format-path-loose = { $key } beginnt und endet auf keinem Punkt.
format-not-a-solution = Nur eine Lösung lässt sich ausschließen. { $problem }
format-large-formula = Die Formel dieses Bretts hätte über { $most } Klauseln.

## gallery

gallery-examples = Beispiele
gallery-first = Erste Schritte
gallery-big = Groß
gallery-mixed = Gemischt
gallery-recents = Letzte Bretter
gallery-recent-made = Gebaut: { $size }
gallery-recent-started = Begonnen: { $size }
gallery-recent-opened = Geöffnet: { $size }
gallery-none = Bretter, die du baust oder öffnest, bleiben samt Rohren hier.

## generate

generate-bad-size = Bretter werden von { $least }x{ $least } bis { $most }x{ $most } erzeugt, nicht in { $width }x{ $height }.
generate-large-shape = Die Form hat { NUMBER($cells, useGrouping: 0) } Felder; erzeugt werden Bretter mit bis zu { $most }.
generate-no-room = Es gibt kein { $order }: Ein Rohr braucht mindestens { $cells } Felder, also ist Platz für { $pairs }.
generate-no-image = Es gibt kein { $order }: Kein Feld der Form wird auf ein anderes abgebildet.
generate-no-bridge = Es gibt kein { $order }: Dafür braucht es ein Brett mit Brücken.
generate-odd-pipes = Es gibt kein { $order }: Nur eine ungerade Zahl von Rohren kann es füllen.
generate-even-pipes = Es gibt kein { $order }: Nur eine gerade Zahl von Rohren kann es füllen.
generate-missed = Es fand sich kein { $order }; vielleicht gibt es keines.
generate-missed-tier = Es fand sich kein { $order }; vielleicht gibt es keines. Das ähnlichste hat die Stufe { CAP($tier) } und den Wert { $score }.
generate-late = Bis zum Zeitlimit fand sich kein { $order }.
generate-board =
    { $kind ->
        [shape] Brett dieser Form
        [cube] { $size }-Würfelbrett
        [stack] { $size }-Stapelbrett
        [rings] { $size }-Ringbrett
        [mosaic] { $size }-Mosaik
       *[other] { $size }-Brett
    }
generate-board-of-tier = { $board } der Stufe { CAP($tier) }
generate-board-with = { $board } mit { FORM($features, "dative") }
generate-board-needing = { $board } für die Technik „{ $technique }“
generate-with-holes = Löchern
generate-with-walls = Wänden
generate-with-bridges = Brücken
generate-with-warps = Warps
generate-with-hexes = Waben
generate-pairs =
    { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Paar
       *[other] { $form ->
            [dative] { NUMBER($count, useGrouping: 0) } Paaren
           *[other] { NUMBER($count, useGrouping: 0) } Paare
        }
    }
generate-symmetry-half = Punktsymmetrie
generate-symmetry-mirror = Spiegelsymmetrie
generate-large-draft = Der Entwurf hat { NUMBER($cells, useGrouping: 0) } Felder; Paare werden bei bis zu { $most } ergänzt.
generate-nowhere-to-land = Für { $symmetry } fehlt dem Punkt bei { $place } ein Gegenfeld.
generate-unjoinable = Die Paare des Entwurfs lassen sich nicht alle verbinden, und mehr Paare ändern das nicht.
generate-unjoinable-symmetric = Um die Punkte herum, die die Symmetrie braucht, lassen sich nicht alle Paare des Entwurfs verbinden, und mehr Paare ändern das nicht.
generate-none-added = Es fanden sich keine weiteren Paare, die den Entwurf eindeutig machen; vielleicht gibt es keine. Verschiebe einen Punkt.
generate-none-added-in-time = Bis zum Zeitlimit fanden sich keine weiteren Paare, die den Entwurf eindeutig machen.
generate-shape-and-variant = Eine vorgegebene Form kann nicht zugleich die Variante { $variant } haben.
generate-shape-and-size = Die vorgegebene Form misst { $width }x{ $height }, lass die Größe also weg.
generate-has-more-pairs = Der Entwurf hat schon { $count } Paare, also mehr als { $wanted }.
generate-has-less-room = Der Entwurf hat Platz für { $count } Paare, also weniger als { $wanted }.
generate-unknown = { $given } ist für { $name } unbekannt; zur Wahl stehen { JOIN($choices, ", ") }.
generate-not-whole = { $name } muss eine ganze Zahl ab 1 sein, nicht { $given }.

## guide

guide-title = Handbuch
guide-about = Die Regeln, die Steuerung und der Löser. Besser wirst du mit <a>den Lektionen</a>.
guide-contents = Inhalt
guide-rules-title = Die Regeln
guide-rules =
    <p>Verbinde jeden Punkt durch ein Rohr mit seinem Partner. Rohre laufen von Feld zu Feld, nie diagonal, und teilen sich kein Feld.</p>
    <go>Auf einem ersten Brett testen</go>
    <h3>Mit und ohne Füllregel</h3>
    <p>Bei Flow Free gilt dazu die <strong>Füllregel</strong>: Am Ende muss in jedem Feld ein Rohr liegen. Klassisches Numberlink verlangt das nicht. Dieselben Punkte können nach der einen Regel eine Lösung haben und nach der anderen viele, also sag dem Löser, welche du meinst. Nach beiden darf ein Rohr an sich selbst entlanglaufen, auf einem guten Brett tut das aber keines.</p>
    <fill/>
    <h3>Andere Arten von Brettern</h3>
    <kinds/>
guide-playing-title = Spielen
guide-playing =
    <ul>
    <li><strong>Zieh</strong> von einem Punkt oder einer beliebigen Stelle eines Rohrs aus. Zieh zurück, um es zurückzunehmen. Du kannst an beiden Punkten beginnen: Die Hälften verbinden sich, wenn sie sich treffen.</li>
    <li><strong>Zieh von einem leeren Feld aus</strong>, um ein Rohrstück zu zeichnen, dessen Farbe du noch nicht kennst. Es schließt an jedes Rohr an, das sein Ende trifft.</li>
    <li><strong>Tippe auf einen Punkt</strong>, um sein Rohr zu löschen. War es fertig, kostet das keinen Zug, und es genauso neu zu zeichnen auch nicht.</li>
    <li><strong>Ein Rohr zu kreuzen, kappt es.</strong> Es kommt wieder, wenn du zurückziehst, bevor du den Finger hebst.</li>
    <li><strong>An einem Warp</strong> ziehst du über den Rand hinaus, oder du setzt ab und machst an seinem Ausgang weiter.</li>
    <li><strong>Mit zwei Fingern</strong> zoomst und verschiebst du ein großes Brett.</li>
    <li><strong>Ein Zug</strong> ist alles, was du in einer Farbe zeichnest, bevor du wechselst. Ein Zug pro Paar, ohne Hilfe auf diesem Brett, ist ein <strong>perfektes</strong> Spiel und bringt einen Stern.</li>
    </ul>
    <h3>Notizen und Proben</h3>
    <p><strong>Notiz</strong>, unter dem Brett, bietet drei Arten, mit dem Finger zu denken. Keine zählt als Hilfe.</p>
    <notes/>
    <h3>Tasten</h3>
    <table>
    <thead><tr><th>Taste</th><th>Auf dem Brett</th></tr></thead>
    <tbody>
    <tr><th>Pfeile</th><td>Den Cursor bewegen oder mit einem Rohr in der Hand zeichnen</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>Ein Rohr aufnehmen oder ablegen</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>Loslassen, ohne etwas zu ändern</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>Ein Feld zurück, oder das Rohr unter dem Cursor löschen</td></tr>
    <tr><th><kbd>N</kbd></th><td>Zum nächsten losen Ende springen</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>Die sechs Richtungen auf Waben</td></tr>
    <tr><th><kbd>X</kbd>, dann ein Pfeil</th><td>Eine Seite ohne Rohr markieren</td></tr>
    <tr><th><kbd>J</kbd></th><td>Durch einen Warp gehen</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>Zurück, vor und Tipp</td></tr>
    </tbody>
    </table>
    <p>Jedes Brett im freien Spiel, im Tagesrätsel und auf der Reise hat nachweislich genau eine Lösung, die sich mit Logik allein finden lässt. Deine Spiele werden nach jedem Zug in diesem Browser gespeichert. Das Spielmenü exportiert sie als Datei und kann Buchstaben auf die Rohre setzen.</p>
    <go>Ein Brett spielen</go>
guide-hints-title = Tipps
guide-hints =
    <p>Ein Tipp sieht sich deine Rohre an. Ist eines falsch, sagt er das zuerst. Sonst sucht er den nächsten Zug und verrät ihn in drei Stufen, damit du aufhören kannst, sobald du ihn siehst:</p>
    <ol>
    <li><strong>Wo</strong> du hinschauen sollst.</li>
    <li><strong>Warum</strong> dort nur eines möglich ist.</li>
    <li><strong>Der Zug</strong> selbst.</li>
    </ol>
    <p>Jeder Zug nennt seine Technik und verlinkt ihre Lektion.</p>
    <p><strong>Prüfen</strong> markiert jedes falsche Rohr und verrät sonst nichts. Auf der Seite „Lösen“ führt <strong>Erklären</strong> Zug um Zug von deinen Rohren bis zum Ende. Reichen die Regeln bei einem fremden Brett nicht aus, sagt es das und gibt die Antwort nicht als Grund aus.</p>
    <go>Die Techniken lernen</go>
guide-entering-title = Ein Level eingeben
guide-entering =
    <p>Du steckst anderswo in einem Level fest? Drei Wege bringen es auf die Seite „Lösen“.</p>
    <h3>Per Screenshot</h3>
    <p>Wähle <strong>Per Screenshot</strong>, oder füge das Bild ein oder lege es ab. Es muss das ganze Brett zeigen, ohne Menü darüber; deine Rohre kommen mit. Dann siehst du, welche Rohre bleiben können, und bekommst einen Tipp zum Nachzeichnen. Weicht das Brett vom Bild ab, wähle <strong>Lesefehler?</strong> und tippe auf das Feld. Das Bild verlässt dein Gerät nie.</p>
    <h3>Durch Antippen</h3>
    <ol>
    <li>Stell Reihen und Spalten ein.</li>
    <li>Tippe auf die zwei Felder einer Farbe. Dann ist die nächste Farbe dran. Tippe auf einen Punkt, um ihn zu entfernen.</li>
    <li>Ergänze Löcher, Wände, Brücken oder Warps, wenn das Level welche hat.</li>
    <li>Wähle <strong>Lösen</strong>, oder <strong>Tipp geben</strong>, wenn du die Antwort lieber nicht sehen willst.</li>
    </ol>
    <h3>Durch Einfügen</h3>
    <p>Füge eine puzz.link-Adresse ein, eine Rätseldatei oder Buchstabenreihen mit „.“ für jedes leere Feld:</p>
    <rows/>
    <go>Dieses Brett im Löser öffnen</go>
guide-result-title = Das Ergebnis verstehen
guide-result =
    <table>
    <thead><tr><th>Ergebnis</th><th>Bedeutung</th></tr></thead>
    <tbody>
    <tr><th>Gelöst</th><td>Und nachweislich die einzige Lösung. Fast jedes veröffentlichte Level endet hier.</td></tr>
    <tr><th>Gelöst, nicht eindeutig</th><td>Du siehst zwei Lösungen und ihre Unterschiede. Prüfe, ob ein Paar oder eine Wand fehlt oder die Füllregel falsch ist. Stimmt das Brett, ist dein Level eines der wenigen mit mehreren, und jede gilt.</td></tr>
    <tr><th>Gelöst, Beweis offen</th><td>Die Antwort stimmt, aber die Suche endete, bevor sie eine zweite ausschließen konnte.</td></tr>
    <tr><th>Keine Lösung</th><td>Bewiesen. Meist liegt ein Punkt ein Feld daneben, oder ein Paar fehlt. Der Löser markiert die Korrekturen, die er findet: Vergleiche sie mit deinem Level.</td></tr>
    <tr><th>Noch keine Antwort</th><td>Die Suche hat ihr Limit erreicht, also steht nichts fest. Erhöhe es und versuch es erneut.</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = So arbeitet der Löser
guide-solver =
    <ol>
    <li><strong>Er zählt.</strong> Der Schachbrett-Test (siehe unten) widerlegt viele vertippte Bretter, ohne ein einziges Rohr zu probieren.</li>
    <li><strong>Er sucht eine saubere Antwort.</strong> In veröffentlichten Levels läuft kein Rohr an sich selbst entlang, und ein Durchlauf über das Brett findet so eine Antwort sehr schnell.</li>
    <li><strong>Er beweist.</strong> Eine vollständige Suche geht alle anderen Möglichkeiten durch, bis sie eine zweite Lösung hat oder weiß, dass es keine gibt.</li>
    <li><strong>Er prüft.</strong> Eigener Code, der nur die Regeln kennt, testet jede Antwort, bevor du sie siehst.</li>
    </ol>
    <p>All das läuft auf deinem Gerät, nach einem Besuch auch offline.</p>
    <boards/>
    <h3>Warum das Füllen schwer ist</h3>
    <p>Ein Paar ist leicht: Nimm den kürzesten Weg. Aber Paare konkurrieren um Felder, und mit Füllregel kann das richtige Rohr ein langer Umweg sein, dessen Grund am anderen Ende des Bretts liegt. Mit oder ohne sie ist das Rätsel NP-vollständig: Kein bekanntes Verfahren ist auf jedem Brett schnell. <strong>Engines vergleichen</strong> auf der Seite „Lösen“ lässt drei andere Ansätze gegen den obigen antreten.</p>
    <detours/>
    <h3>SAT: in Logik übersetzen</h3>
    <p>Jede Verbindung zweier Felder ist eine Ja-Nein-Frage, ebenso jede Farbe jedes Felds. Die Regeln werden zu <strong>Klauseln</strong>: Ein Punkt hat eine Verbindung, jedes andere Feld zwei, und verbundene Felder haben dieselbe Farbe. Der Löser rät und verfolgt, was daraus folgt. Bei einem Konflikt <strong>lernt</strong> er eine neue Klausel und macht diesen Fehler nie wieder.</p>
    <sat/>
    <h3>A*: ein Paar nach dem anderen</h3>
    <p>A* probiert die Wege eines Paars, die kürzesten zuerst, geleitet von der restlichen Entfernung. Nach jedem Feld <strong>schaut es voraus</strong>: Kann sich noch jedes Paar treffen und jedes Feld gefüllt werden? Gehen einem Paar die Wege aus, probiert das vorige seinen nächsten.</p>
    <astar/>
    <h3>Wachsen: wenigste Züge zuerst</h3>
    <p>Alle Rohre wachsen gemeinsam, Feld um Feld, und das mit den wenigsten Zügen ist dran. Die meisten Züge sind dann <strong>erzwungen</strong>. Ein geratener Zug wird zurückgenommen, sobald er eine <strong>Sackgasse</strong> oder ein <strong>isoliertes Gebiet</strong> hinterlässt.</p>
    <grow/>
guide-chessboard-title = Der Schachbrett-Test
guide-chessboard =
    <p>Färbe das Brett wie ein Schachbrett. Ein Rohr wechselt zwischen hell und dunkel. Liegen beide Punkte auf Hell, deckt es also ein helles Feld mehr ab, liegen beide auf Dunkel, ein dunkles mehr, und sonst gleich viele.</p>
    <p>Damit das Brett voll wird, muss das aufgehen: <strong>Paare auf Hell minus Paare auf Dunkel ist gleich helle Felder minus dunkle Felder.</strong> Ein 5×5-Brett hat 13 helle und 12 dunkle Felder, die Differenz muss also 1 sein. Rückt ein Punkt ein Feld weiter, stimmt sie nicht mehr.</p>
    <count/>
    <p>Ein bestandener Test heißt nicht, dass es eine Lösung gibt. Er gilt nicht ohne Füllregel, auf Waben oder wenn ein Warp zwei gleich gefärbte Felder verbindet.</p>
guide-clear = Leeren
guide-show-me = Zeigen
guide-won = Gelöst!
guide-gaps = Alle Paare sind verbunden, aber die markierten Felder sind leer.
guide-joined = { $joined } von { $pairs } Paaren verbunden.
guide-fill = Füllregel
guide-name-fill = Füllen an
guide-caption-fill = Der kurze Weg lässt Felder leer. Nur ein langer Weg füllt alle.
guide-name-free = Füllen aus
guide-caption-free = Jetzt gewinnt jede Art, die Paare zu verbinden.
guide-kinds = Art des Bretts
guide-name-holes = Löcher
guide-caption-holes = Ein Loch gehört nicht zum Brett. Nichts führt hinein, und es bleibt leer.
guide-name-walls = Wände
guide-caption-walls = Kein Rohr geht durch eine Wand.
guide-name-bridges = Brücken
guide-caption-bridges = Auf einer Brücke kreuzen sich Rohre und laufen geradeaus. Beide Spuren müssen gefüllt werden.
guide-name-warps = Warps
guide-caption-warps = Zieh an einem Warp über den Rand, und das Rohr kommt gegenüber zurück.
guide-name-hexes = Waben
guide-caption-hexes = Eine Wabe hat bis zu sechs Nachbarn. Der Rest bleibt gleich.
guide-two = Zwei Lösungen
guide-two-first = Erste Lösung
guide-two-second = Zweite Lösung
guide-two-caption = Dieses Brett hat zwei Lösungen. Sie unterscheiden sich in den markierten Feldern.
guide-boards = Brett zum Lösen
guide-board = Brett { $number }
guide-expect = Was erwartest du?
guide-solve = Lösen
guide-solving = Löse…
guide-count = Schachbrett-Test
guide-mistyped = Vertippt
guide-count-wrong = Paare ganz auf Hell: { $light }. Ganz auf Dunkel: { $dark }. Die Differenz ist { $difference } statt { $surplus }, also lässt sich dieses Brett nicht füllen.
guide-corrected = Korrigiert
guide-count-right = Paare ganz auf Hell: { $light }. Ganz auf Dunkel: { $dark }. Die Differenz ist { $difference }, und das stimmt.
guide-moments = Schritt
guide-run = Engine starten
guide-ran = Eben auf deinem Gerät gelöst und als eindeutig bewiesen. Aufwand: { $spent }.
guide-moment-piece = Stück
guide-told-piece = Die Kurve ist sicher, die Farbe nicht? Zeichne sie auf leere Felder. Sie schließt an das Rohr an, das sie erreicht.
guide-moment-cross = Kein Rohr
guide-told-cross = Wähle „Kein Rohr“ und tippe zwischen zwei Felder, um diese Verbindung auszuschließen.
guide-moment-trial = Probe
guide-told-trial = Starte eine Probe, um eine Vermutung zu testen. Ihre Rohre sind gepunktet. Behalte sie oder nimm alle samt Zügen zurück.
guide-moment-direct = Kurz
guide-told-direct = Es gibt { $routes } Arten, diese zwei Paare zu verbinden. Die kürzeste lässt die markierten Felder leer.
guide-moment-detour = Gefüllt
guide-told-detour = Nur eine davon füllt das Brett, und sie macht einen Umweg.
guide-moment-clauses = Klauseln
guide-told-clauses = Eine leere Ecke braucht zwei Verbindungen und hat nur zwei, also gelten beide. Noch ist nichts geraten.
guide-moment-conflict = Konflikt
guide-told-conflict = Rate, dass A nach unten geht. Nun hat C keine Verbindung mehr: Jeder Nachbar hat eine andere Farbe.
guide-moment-learn = Lernen
guide-told-learn = Der Löser führt den Konflikt auf diese Verbindung zurück und lernt, dass sie entfällt. Also muss A nach links.
guide-moment-loop = Schleife
guide-told-loop = Eine lose Schleife erfüllt alle Klauseln. Also ergänzt der Löser eine: Eine Verbindung muss aus diesen Feldern hinausführen.
guide-moment-shortest = Kurz
guide-told-shortest = Dieser kürzeste Weg für A trennt die Punkte von C, also verwirft ihn die Vorausschau.
guide-moment-longer = Länger
guide-told-longer = Dieser trennt kein Paar, aber nichts kann das markierte Feld füllen.
guide-moment-kept = Bleibt
guide-told-kept = Dieser besteht beide Tests. Er bleibt, und das nächste Paar ist dran.
guide-moment-forced = Zwang
guide-told-forced = B hat nur einen Zug und dann noch einen. Damit bleibt C nur einer und danach auch A.
guide-moment-dead-end = Sackgasse
guide-told-dead-end = Biegt A jetzt nach unten ab, hat die Ecke einen Eingang, aber keinen Ausgang. Also geht A geradeaus.
guide-moment-stranded = Isoliert
guide-told-stranded = Dieser Weg ließe im markierten Gebiet keine Sackgasse, aber kein offenes Paar käme dorthin.

## help

help-new-screenshot = Neues Bild
help-misread = Lesefehler?
help-edit = Ändern
help-menu = Dieses Level
help-edit-board = Brett ändern
help-edit-board-hint = Punkte, Wände und Größe
help-draw = Rohre zeichnen
help-draw-hint = Oder korrigieren, ohne Screenshot
help-play = Hier spielen
help-checking = Dein Level
help-less-more = Wie viel?
help-next = Erledigt
help-no-pipes = Noch keine Rohre
help-no-pipes-text = Zum Prüfen zeichne deine Rohre hier oder nimm einen Screenshot.
help-keep-all = Lass deine Rohre, wie sie sind.
help-legend = Gepunktetes muss weg. Antippen zeigt, wieso.
help-copied-partly = Einen Teil hast du übernommen.
help-find-them = Such ein getrenntes Paar oder ein Feld, das kein Rohr erreicht.
help-show-one = Zeig eins
help-then-hint = Zum Tipp
help-amount-mistakes = Falsche Rohre: wie viel zeigen?
help-amount-mistakes-count = Nur die Anzahl
help-amount-mistakes-one = Einzeln
help-amount-mistakes-all = Alle
help-your-pipes = Deine Rohre
help-your-pipes-text = Zieh von einem Punkt aus, wie im Spiel. Tippe ihn an, um sein Rohr zu löschen.
help-check = Prüfen
help-draw-this = Zeichne das
help-no-reason = Nicht für alles fand sich ein kurzer Grund, aber die Lösung verläuft so.
help-amount-hint = Wie viel verraten?
help-amount-hint-look = Nur die Stelle
help-amount-hint-stretch = Das nächste Stück Rohr
help-amount-hint-pipe = Ein ganzes Rohr
help-colour = Eine Farbe meiner Wahl
help-solution = Die ganze Lösung
help-solution-text = Tippe auf ein Rohr, um nur dieses zu sehen.
help-one-by-one = Rohr für Rohr
help-next-pipe = Nächstes
help-another = Ein anderes Level? Nimm einen neuen Screenshot.
help-idea = Idee { $number } von { $count }
help-why-wrong = Darum ist es falsch
help-settled = Das ergibt das umrandete Stück, auf dem der nächste Schritt aufbaut. Noch gibt es nichts zu zeichnen.
help-close-reason = Begründung schließen
help-next-mistake = Nächster Fehler
help-whole-board = Zurück zum ganzen Brett
help-the-move = Zug zeigen
help-doubt-none = Keine Lösung: Ist das dein Level?
help-doubt-several = Mehrere Lösungen: dein Level?
help-correct-board = Brett korrigieren
help-anyway = Trotzdem Tipp

## hint

hint-name = Tipp
hint-close = Tipp schließen
hint-loading = Gleich bereit. Nur das erste Mal dauert etwas.
hint-thinking = Moment…
hint-try-again = Noch mal
hint-where = Schau hierhin
hint-wrong-turn = Ein Irrweg
hint-stage = Stufe { $number } von { $count }
hint-step = { $title } ({ $number }/{ $count })
hint-rule-of-thumb = Faustregel
hint-why = Wieso?
hint-go-on = Weiter
hint-skip = Zum Zug
hint-show-me = Zeigen
hint-draw-it = Zeichnen
hint-take-it-back = Entfernen
hint-back = Zurück
hint-lesson = Lektion
hint-lesson-on = Lektion: { $title }
hint-pick-colour = Farbe wählen
hint-which-colour = Ein Tipp für welche Farbe?
hint-check = Prüfen
hint-outcome-right = Bisher alles gut
hint-outcome-wrong = Nicht ganz
hint-outcome-solved = Gelöst
hint-outcome-impossible = Keine Lösung
hint-outcome-unknown = Unklar
hint-wrong-pipe = Das rot markierte Rohr kann zu keiner Lösung gehören.
hint-wrong-cross = Wo dein Kreuz rot hinterlegt ist, läuft doch ein Rohr.
hint-slip = Vielleicht sitzt ein Punkt falsch. Der Löser kann ihn suchen.
hint-give = Tipp geben
hint-fix = Hilf mir dabei
hint-find-slip = Fehler suchen
hint-done = Fertig
hint-explain = Erklären
hint-explanation = Erklärung
hint-close-explanation = Erklärung schließen
hint-set-aside = Deine falschen Rohre fehlen hier. Beim Schließen kommen sie zurück.
hint-previous-step = Voriger Schritt
hint-next-step = Nächster Schritt
hint-slider = Zug
hint-slider-at = { $number } von { $count }
hint-slider-end = Ende
hint-incomplete = Nicht mit Logik allein

## html

html-description = Rätsel wie Flow Free und Numberlink lösen, spielen und bauen, mit Tipps und dem Beweis, dass die Lösung die einzige ist. Auch offline.
html-preview-title = Flowlink: jeden Tag ein neues Rätsel
html-no-script = Flowlink löst Bretter auf deinem Gerät und braucht dafür JavaScript.
html-embed-title = Flowlink-Rätsel
html-disk-title = Diese Seite braucht einen Webserver
html-disk-why = Browser erlauben einer lokal geöffneten Seite nicht, die Dateien daneben zu laden.
html-disk-file = <a>Öffne stattdessen flowlink.html</a>: Das ist ganz Flowlink in einer Datei und läuft auch lokal.
html-disk-host = Oder lege diesen Ordner auf einen statischen Host, oder starte „flowlink serve“.

## journey

journey-title = Reise
journey-level = Level { $level }
journey-eyebrow = Kapitel { $chapter } · { $size } { CAP($kind) }
journey-map = Karte
journey-next-level = Nächstes Level
journey-next-chapter = Neues Kapitel
journey-finished = Du hast die Reise geschafft!
journey-no-level = Level unbekannt
journey-no-level-why = Die Levels gehen von 1 bis { $last }, und „{ $asked }“ gehört nicht dazu.
journey-see-map = Zur Karte
journey-start = Start
journey-tally = { $solved } von { $all } gelöst · { $stars } perfekt
journey-complete = Geschafft! { $stars } von { $all } perfekt
journey-bar = Gelöste Levels
journey-progress = Fortschritt sichern oder laden
journey-chapter = Kapitel { $chapter } · { $tier }
journey-chapter-rising = Kapitel { $chapter } · { $tier } bis { $hardest }
journey-chapter-boards = { $size } { CAP($kind) }
journey-stop = Level { $level }, { $tier }
journey-stop-marked = Level { $level }, { $tier }, { $mark }
journey-stop-rating = { CAP($tier) } · { $score }

## kind

kind-plain = Klassik
kind-holes =
    { $form ->
        [dative] Löchern
       *[other] Löcher
    }
kind-walls =
    { $form ->
        [dative] Wänden
       *[other] Wände
    }
kind-bridges = Brücken
kind-warps = Warps
kind-hexes = Waben
kind-cube = Würfel
kind-stack = Stapel
kind-rings =
    { $form ->
        [dative] Ringen
       *[other] Ringe
    }
kind-mosaic = Mosaik

## learn

learn-heading = Lernen
learn-guide = Handbuch
learn-about = So lösen Profis ohne Raten. { $done } von { $count } Lektionen geschafft.
learn-progress = Lektionen geschafft
learn-start-with = Start: { $title }
learn-go-on-with = Weiter: { $title }
learn-unknown = Es gibt keine Lektion „{ $name }“.
learn-rules = Die Regeln
learn-chapter-0 = Auf einen Blick
learn-chapter-1 = Gute Routinen
learn-chapter-2 = Muster
learn-chapter-3 = Wenn nichts mehr hilft
learn-standing-begun = begonnen
learn-standing-done = fertig
learn-standing-mastered = gemeistert
learn-name = Lektion
learn-close = Lektion schließen
learn-show-me = Zeigen
learn-done = Fertig
learn-next-lesson = Nächste Lektion
learn-play = Rätsel spielen
learn-basics-title = So geht’s
learn-basics-idea = Verbinde die Punkte und fülle alle Felder.
learn-board = Brett { $number } von { $count }
learn-clear = Leeren
learn-next-board = Weiter
learn-solved = Gelöst!
learn-know-the-rules = Du kennst die Regeln!
learn-gaps-title = Verbunden, nicht voll
learn-gaps = Die markierten Felder sind leer. Gelöst ist ein Brett erst, wenn in jedem Feld ein Rohr liegt. Zieh noch mal von einem Punkt aus, auf einem längeren Weg.
learn-first-title-0 = Punkte verbinden
learn-first-task-0 = Drück auf einen Punkt und zieh entlang der gepunkteten Linie zum anderen Punkt seiner Farbe. Verbinde dann das nächste Paar.
learn-first-moral-0 = Jedes Paar hat sein Rohr. Rohre laufen von Feld zu Feld und kreuzen sich nie.
learn-first-title-1 = Alle Felder füllen
learn-first-task-1 = Verbinden genügt nicht: Jedes Feld braucht ein Rohr. Um ein Rohr zurückzunehmen, zieh rückwärts oder tippe auf seinen Punkt.
learn-first-moral-1 = Das ist die Füllregel. Blau hatte einen kurzen Weg, doch der hätte zwei Felder leer gelassen.
learn-first-title-2 = Jetzt ein echtes
learn-first-task-2 = Beginne mit den Paaren am Rand und arbeite dich nach innen. Zeichnest du über ein Rohr, macht es Platz.
learn-first-moral-2 = Das ist das ganze Spiel. Die nächsten Lektionen zeigen, wie du jeden Zug ohne Raten findest.
learn-the-idea = Die Idee
learn-next = Weiter
learn-drill = Übung { $number } von { $count }
learn-your-move = Dein Zug
learn-ask = Wo muss das Rohr hin? Zeichne es.
learn-why = Wieso?
learn-why-not = Wieso nicht?
learn-where = Wo?
learn-coach = Der Coach
learn-look-here = Schau hier
learn-now-draw = Zeichne nun den Zug
learn-draw-this = Zeichne das
learn-follow-through = Ja! Und jetzt weiter
learn-right-too = Das stimmt auch
learn-not-this-move = Es ist aber nicht der gesuchte Zug.
learn-unjudged = Das ist nicht der gesuchte Zug, auch wenn das Brett ihn vielleicht erlaubt.
learn-not-quite = Nicht ganz
learn-cuts = Das trifft auf ein Rohr, das schon stimmt, und Rohre teilen sich kein Feld.
learn-no-short-reason = Die einzige Lösung verläuft nicht so. Der Grund dafür braucht viele Schritte.
learn-not-that-way = Die einzige Lösung verläuft nicht so.
learn-try-again = Noch mal
learn-right = Richtig!
learn-that-is-it = Das ist der Zug
learn-comes-again = Du hast die Antwort gesehen, also kommt diese Übung wieder.
learn-find-it = Jetzt bist du dran, auf anderen Brettern.
learn-practise = Üben
learn-next-drill = Weiter
learn-complete = Lektion geschafft!
learn-mastered = Fehlerfrei gemeistert!
learn-u-turn-title-0 = Eine Kehre
learn-u-turn-text-0 = Hier läuft Grün an sich selbst entlang, durch die zwei markierten Felder. Keine Regel verbietet das, doch in veröffentlichten Rätseln siehst du es fast nie. Warum?
learn-u-turn-title-1 = Sie ergibt eine zweite Lösung
learn-u-turn-text-1 = Grün könnte abkürzen, und Rot kann hier die zwei Felder übernehmen. Selbst wenn nicht, ließen sich die Punkte auf eine zweite Art verbinden. Ein gutes Rätsel hat nur eine, also enthält es keine Kehre.
learn-idea-forced-run = Frag nicht, wohin ein Rohr kann, sondern wohin es muss. Wände, Punkte und andere Rohre versperren Wege, und bleibt einem Ende nur einer, nimmt es ihn. Oft ist auch der nächste Schritt erzwungen.
learn-idea-corner = Jedes leere Feld bekommt ein Rohr: zu einer Seite hinein, zu einer anderen hinaus. Ein Feld mit nur zwei offenen Seiten, etwa eine Ecke, nutzt also beide. Das Stück kannst du zeichnen, ohne die Farbe zu kennen.
learn-idea-bridge = Auf einer Brücke kreuzen sich zwei Rohre, und keines darf dort abbiegen. Beide Spuren müssen voll werden, also kannst du sofort gerade hinüber zeichnen, ohne die Farben zu kennen.
learn-idea-follow-neighbour = Jedes Rohr ist eine neue Wand mit neuen Ecken. Ein Feld in so einer Nische hat zwei offene Seiten, also muss das Rohr daneben hindurch. So füllt sich ein Brett, Schicht für Schicht.
learn-idea-no-u-turn = Auf einem guten Brett läuft ein Rohr also nie neben ein Feld, das es schon hat. Das sperrt Wege, die offen aussehen. Bevor ein Tipp darauf baut, beweist der Löser es für das Brett.
learn-idea-hug-the-wall = Liegen beide Enden eines Paars an derselben Wand und kein anderes dazwischen, folge ihr. Das lässt dem Rest am meisten Platz. Fertige Rohre zählen als Wände. Eine Faustregel: fast immer richtig, aber kein Beweis.
learn-idea-dead-end = Schau vor jedem Schritt, was er daneben übrig lässt. Ein leeres Feld braucht zwei Zugänge, ein Rohrende einen. Nimmt ein Weg sie weg, geh den anderen.
learn-idea-diagonal = Das Feld innen an einer Kurve wäre nur per Kehre mit ihr zu verbinden. Also liegt dort die gleiche Kurve, und so geht es diagonal weiter, bis ein Punkt kommt. Ohne Punkt auf der Diagonale also keine Kurve.
learn-idea-cut-off = Rohre können sich nicht kreuzen, also ist jedes ein Zaun. Bevor du einen Durchgang schließt, prüfe, ob jedes andere Paar noch einen Weg zwischen seinen Enden hat.
learn-idea-sealed-area = Ein leeres Gebiet wird nur voll, wenn eine Farbe hinein- und wieder herauskommt, und dazu braucht sie beide Enden. Riegle nie Felder ab, die kein Paar nutzen kann.
learn-idea-chokepoint = Manchmal führen alle Wege eines Paars durch ein Feld. Das ist dann vergeben. Ein Zug, nach dem zwei Paare dasselbe Feld brauchen, ist falsch.
learn-idea-which-way-round = Geh den Rand des freien Gebiets ab und merk dir die Enden. Wechseln sich zwei Farben ab, etwa Rot, Blau, Rot, Blau, müssten sich ihre Rohre kreuzen. Ein Rohr muss also auf der Seite vorbei, die das vermeidet.
learn-idea-narrow-gap = Ein Engpass von zwei Feldern lässt zwei Rohre durch, nicht mehr. Zähle die Paare mit je einem Ende auf beiden Seiten. Ein Zug, der ihnen zu wenige Felder lässt, ist falsch.
learn-idea-chessboard = Färbe das Brett wie ein Schachbrett. Ein Rohr wechselt zwischen hell und dunkel und hat zwei Enden. In einem geschlossenen Gebiet müssen also Hell und Dunkel aufgehen und die Enden auch. Sonst wird es nicht voll.
learn-idea-what-if = Zeigt sich kein Muster, wähle eine Stelle mit zwei Wegen und probiere einen. Folge nur den erzwungenen Zügen. Scheitern sie, ist der andere Weg bewiesen. Im Spiel kannst du das als Probe zeichnen und zurücknehmen.

## name

name-dot = { $label } ({ $colour })
name-place = Reihe { $row }, Spalte { $column }
name-cell = Feld { NUMBER($number, useGrouping: 0) }
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) } Felder
name-path = { $label }: Felder { $cells }

## pack

pack-name = Paket
pack-untitled = Flowlink-Rätsel
pack-place = { $number } von { $total }
pack-number = Brett { $number }
pack-previous = Voriges Brett
pack-next = Nächstes Brett
pack-browse = Anderes Brett dieses Pakets wählen
pack-share = Teilen
pack-share-title = Paket teilen
pack-count =
    { $count ->
        [0] Noch keine Bretter
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
pack-part = Das Paket enthält nur die Bretter { $first } bis { $last } der Datei.
pack-unread = Nicht lesbar: { $count }. { $id }: { $why }
pack-play-all = Als Paket spielen
pack-solved = { $solved } von { $total } gelöst
pack-entry = Brett { $number }, { $size }
pack-entry-marked = Brett { $number }, { $size }, { $mark }
pack-next-skipped = Nächstes offenes Rätsel
pack-complete = Paket geschafft!
pack-tally = { $total } gelöst · { $perfect } perfekt
pack-see = Alle Bretter
pack-edit = Ändern, drucken
pack-needs-link = Öffne den Link dieses Pakets erneut, um weiterzuspielen.
pack-heading = Dein Paket
pack-back = Studio
pack-title = Titel
pack-blank = Erzeuge Rätsel, lade eine Datei oder füge eigene aus dem Studio hinzu.
pack-add-file = Datei laden
pack-save = Bretter als Datei speichern
pack-empty = Paket leeren
pack-book = Buch
pack-book-heading = Das gedruckte Buch
pack-tile = { $number } · { $size }
pack-sort = Nach Aufwand
pack-sorted = Das leichteste Rätsel steht jetzt vorn.
pack-open = Brett { $number } öffnen
pack-remove = Brett { $number } entfernen
pack-move = Brett { $number } verschieben
pack-move-first = An den Anfang
pack-move-earlier = Eins vor
pack-move-later = Eins zurück
pack-move-last = Ans Ende
pack-removed =
    { $count ->
        [one] { $count } Brett entfernt.
       *[other] { $count } Bretter entfernt.
    }
pack-restored =
    { $count ->
        [one] { $count } Brett zurückgeholt.
       *[other] { $count } Bretter zurückgeholt.
    }
pack-read =
    { $count ->
        [one] { $count } neues Brett aus { $file }.
       *[other] { $count } neue Bretter aus { $file }.
    }
pack-new = Neues Paket
pack-set-aside = Dein voriges Paket liegt unter „Deine anderen Pakete“.
pack-others = Deine anderen Pakete
pack-others-about = Wähle eines, und es tauscht den Platz mit dem Paket oben.

## parity

parity-mismatch = Die Rohre können nicht alle Felder füllen: Prüfe, ob ein Punkt ein Feld daneben liegt.
parity-tally = { $shading }: { $counted }, also müssen die Rohre { $surplus } abdecken.
parity-tally-bridges = { $shading }: { $counted }. Eine Brücke zählt einmal pro Spur, was bei Hell { $light } und bei Dunkel { $dark } hinzufügt, also müssen die Rohre { $surplus } abdecken.
parity-reach = Sie wechseln aber zwischen hell und dunkel. Mit { $pairs } decken sie daher immer { $surplus } ab.
parity-reach-unwarped = Sie wechseln aber zwischen hell und dunkel. Mit { $pairs } decken sie daher { $surplus } ab, wenn sie keinen Warp nehmen.
parity-light-warps =
    Ein Warp zwischen zwei hellen Feldern bringt ein helles Feld mehr, und das Brett hat { $count ->
        [0] keinen solchen Warp
        [one] nur { $count } solchen Warp
       *[other] nur { $count } solche Warps
    }.
parity-dark-warps =
    Ein Warp zwischen zwei dunklen Feldern bringt ein dunkles Feld mehr, und das Brett hat { $count ->
        [0] keinen solchen Warp
        [one] nur { $count } solchen Warp
       *[other] nur { $count } solche Warps
    }.
parity-chessboard =
    { $whole ->
        [false] Färbe das Gebiet um { $place } wie ein Schachbrett, dessen Feld oben links hell ist
       *[true] Färbe das Brett wie ein Schachbrett, dessen Feld oben links hell ist
    }
parity-from-light =
    { $whole ->
        [false] Färbe das Gebiet um { $place } so, dass Hell und Dunkel bei jedem Schritt wechseln und { $place } hell ist
       *[true] Färbe das Brett so, dass Hell und Dunkel bei jedem Schritt wechseln und { $place } hell ist
    }
parity-from-dark =
    { $whole ->
        [false] Färbe das Gebiet um { $place } so, dass Hell und Dunkel bei jedem Schritt wechseln und { $place } dunkel ist
       *[true] Färbe das Brett so, dass Hell und Dunkel bei jedem Schritt wechseln und { $place } dunkel ist
    }
parity-count =
    Es hat { $light ->
        [one] { $light } helles Feld
       *[other] { $light } helle Felder
    } und { $dark ->
        [one] { $dark } dunkles
       *[other] { $dark } dunkle
    }
parity-pairs =
    { $light ->
        [one] { $light } Paar ganz auf hellen Feldern und { $dark } ganz auf dunklen
       *[other] { $light } Paaren ganz auf hellen Feldern und { $dark } ganz auf dunklen
    }
parity-even = gleich viele helle wie dunkle Felder
parity-more-light =
    { $count ->
        [one] { $count } helles Feld mehr als dunkle
       *[other] { $count } helle Felder mehr als dunkle
    }
parity-more-dark =
    { $count ->
        [one] { $count } dunkles Feld mehr als helle
       *[other] { $count } dunkle Felder mehr als helle
    }

## picture

picture-file-heavy = Das Bild hat über { $most } MB. Ein Screenshot ist viel kleiner.
picture-file-large = Das Bild hat über { $most } Megapixel. Ein Screenshot ist viel kleiner.
picture-file-long = Das Bild ist mehr als { $most }-mal so lang wie breit. Schneide es auf das Brett zu.
picture-file-unknown = Die Datei ist beschädigt oder kein lesbares Bild. Nimm PNG, JPEG oder WebP.
picture-file-heic = HEIC-Bilder lassen sich hier nicht öffnen. Speichere es als PNG oder JPEG.
picture-file-damaged = Die { $format }-Datei ist beschädigt oder unvollständig und lässt sich nicht öffnen.
picture-no-memory = Dieser Browser hat keinen Speicher mehr für das Bild.
picture-refused-no-board = Kein Brett gefunden. Das Bild muss ein ganzes Brett zeigen, mit mindestens 15 Pixel breiten Feldern.
picture-refused-no-pairs = Ein Raster wurde gefunden, aber darin waren keine Paare aus Punkten oder Zahlen lesbar.
picture-refused-no-dots = In diesem Raster fanden sich keine Paare aus Punkten oder Zahlen. Prüfe Ecken, Reihen und Spalten.
picture-refused-covered = Etwas verdeckt das Brett, etwa ein Dialog oder Banner. Schließ es und mach ein neues Bild.
picture-refused-cut-off = Das Brett ist am Bildrand abgeschnitten. Nimm einen Screenshot, der es ganz zeigt.
picture-refused-untraced = Felder oder Punkte waren nicht zu erkennen. Versuch ein schärferes Bild oder weniger Rohre.
picture-refused-bridges = Manche Felder enthalten unlesbare Brücken oder andere Zeichen. Gib dieses Level von Hand ein.
picture-refused-warps = Am Rand des Bretts sind unlesbare Warps. Gib dieses Level von Hand ein.
picture-bad-corners = Die vier Ecken müssen das Brett umrahmen, ohne sich zu überkreuzen.
picture-places =
    { $more ->
        [0] { JOIN($places, "; ") }
       *[other] { JOIN($places, "; ") } und { $more } mehr
    }
picture-lone-dots =
    { $count ->
        [one] Der Punkt bei { $places } hat
       *[other] Die Punkte bei { $places } haben
    } keinen Partner. Das Brett ist vielleicht abgeschnitten oder teils verdeckt.
picture-lone-numbers =
    { $count ->
        [one] Die Zahl bei { $places } hat
       *[other] Die Zahlen bei { $places } haben
    } keinen Partner. Das Brett ist vielleicht abgeschnitten oder teils verdeckt.
picture-note-none = So gelesen hat das Brett keine Lösung. Es ist vielleicht abgeschnitten, teils verdeckt oder falsch erkannt.
picture-note-several = So gelesen hat das Brett mehrere Lösungen. Das ist selten, vielleicht wurde etwas falsch erkannt.
picture-note-unknown = Die Prüfung dauerte beim Lesen zu lange. Vergleiche das Ergebnis mit dem Bild.
picture-note-unfilled = So gelesen lässt sich das Brett nicht füllen, doch seine Rohre verbinden alle Paare, also ist die Füllregel aus. Die leeren Felder könnten Löcher sein.
picture-note-fill = Dieses Rätsel ist nur eindeutig, wenn alle Felder gefüllt werden müssen. Gilt das, schalte die Füllregel ein (--fill).
picture-note-relabelled = Die gedruckten Zeichen wurden einander zugeordnet, aber nicht erkannt. Die Paare haben daher neue Buchstaben.
picture-unclear = Das Bild ist bei { $places } undeutlich.
picture-unclear-chosen = Das Bild ist bei { $places } undeutlich: Diese Lesart wurde gewählt, weil sie genau eine Lösung hat.
picture-title-reading = Bild wird gelesen
picture-title-refused = Das Bild ist nicht lesbar
picture-preview = Dein Bild
picture-opening = Öffne
picture-reading = Lese
picture-finding = Suche das Brett…
picture-loading = Erkennung lädt…
picture-private = Das Bild verlässt dieses Gerät nie.
picture-cancel = Abbruch
picture-retry = Noch mal
picture-mark-squares = Raster setzen
picture-mark-board = Brett markieren
picture-another = Anderes Bild
picture-kept = Deine Korrekturen zu diesem Bild bleiben erhalten.
picture-resume = Weiter
picture-mark-how = Zieh die vier Ecken auf die des Bretts und stell die Größe ein.
picture-back = Zurück
picture-read-grid = Raster lesen
picture-title-marking = Brett markieren
picture-corner-top-left = Ecke oben links: ziehen oder Pfeiltasten nutzen
picture-corner-top-right = Ecke oben rechts: ziehen oder Pfeiltasten nutzen
picture-corner-bottom-right = Ecke unten rechts: ziehen oder Pfeiltasten nutzen
picture-corner-bottom-left = Ecke unten links: ziehen oder Pfeiltasten nutzen
picture-title-review = Ist das dein Level?
picture-board = Das erkannte Brett
picture-pair-list = Die erkannten Paare
picture-show-pairs = Paare
picture-undo = Zurück
picture-adjust = Raster
picture-next-edit = Ändern
picture-next-solve = Lösen
picture-next-hint = Tipp
picture-next-play = Spielen
picture-count-one = Es hat genau eine Lösung.
picture-count-none = Es hat keine Lösung, vielleicht ein Lesefehler.
picture-count-several = Es hat mehrere Lösungen. Das ist selten: Fehlt ein Punkt oder eine Wand?
picture-count-by-design = Es hat mehrere Lösungen.
picture-count-if-filled = Es hat genau eine Lösung, wenn alle Felder gefüllt werden müssen.
picture-use-fill = Regel nutzen
picture-count-unknown = Der Löser konnte es nicht rechtzeitig bestätigen.
picture-count-checking = Prüfe…
picture-no-dots = Es gibt keine Punkte.
picture-tap-extra = Tippe auf den falschen.
picture-no-partner = { $name } hat keinen Partner.
picture-many-dots = { $name } hat { $dots } Punkte.
picture-tap-partner = Tippe auf das Feld, auf das er gehört.
picture-tap-first = Tippe auf ein Feld, um einen zu setzen.
picture-how = Tippe auf ein falsches Feld oder zieh ein Rohr neu.
picture-check-squares =
    { $count ->
        [one] Prüfe { $count } Feld mit „?“.
       *[other] Prüfe die { $count } Felder mit „?“.
    }
picture-check-cells =
    { $count ->
        [one] Prüfe { $count } Feld mit „?“.
       *[other] Prüfe die { $count } Felder mit „?“.
    }
picture-level =
    { $pairs ->
        [one] { $size }, { $pairs } Paar.
       *[other] { $size }, { $pairs } Paare.
    }
picture-level-played =
    { $size }, { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }, { $pipes ->
        [one] { $pipes } Rohr
       *[other] { $pipes } Rohre
    } gezeichnet.
picture-number =
    { $doubtful ->
        [true] { $label } in Reihe { $row }, Spalte { $column }, unsicher
       *[false] { $label } in Reihe { $row }, Spalte { $column }
    }
picture-tabs = Was korrigieren?
picture-tab-pipe = Rohr
picture-tab-walls = Wände
picture-no-pipe = Hier kein Rohr
picture-pipe-sides = Kommt von
picture-wall-sides = An oder aus
picture-pipe-from = Rohr von { $side }
picture-wall-at = Wand { $side }
picture-dot-known = Punkt { $name }
picture-dot-new = Neuer Punkt { $label }
picture-holds-empty = Leer
picture-holds-hole = Loch
picture-holds-bridge = Brücke
picture-tab-cell = Feld
picture-leave = Dieses Feld so lassen

## play

play-size = { $width }×{ $height }
play-size-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
play-goal-drag = Zieh von jedem Punkt zum Partner.
play-goal-bridges = Über Brücken geht es geradeaus.
play-goal-warps = Zieh am Warp über den Rand.
play-goal-fill = Fülle alle Felder.
play-goal-no-fill = Felder dürfen leer bleiben.
play-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
play-hints =
    { $count ->
        [0] ohne Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
play-peeked = Lösung gesehen
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = Schon gelöst: { $effort }
play-keys = Tastatur: Tab zum Brett, Enter nimmt ein Rohr, Pfeile zeichnen.
play-next = Neues Rätsel
play-size-and-tier = { $size } { CAP($tier) }
play-mark-perfect = perfekt
play-mark-solved = gelöst
play-mark-begun = begonnen
play-free = Freies Spiel
play-free-kind = Freies Spiel · { CAP($kind) }
play-change = Ändern
play-new = Neues Brett
play-start = Spielen
play-size-label = Größe
play-tier-label = Stufe
play-kind-label = Art
play-needs-label = Oder eine Technik
play-needs-none = Keine
play-free-needs = Freies Spiel · { $technique }
play-nearest = In dieser Größe fand sich kein neues Brett der Stufe { CAP($wanted) }. Das ähnlichste hat die Stufe { CAP($tier) }.
play-none-new = Es fanden sich nur Bretter, die du schon hattest. Versuch es noch mal oder wähle ein größeres.
play-retry = Noch mal
play-empty = Ein leeres Brett
play-making-bar = Brett entsteht
play-making = Ein neues Brett entsteht…
play-making-ready = Jedes wird erst bewiesen und bewertet.
play-making-loading = Gleich bereit. Nur das erste Mal dauert etwas.
play-making-tries =
    { $count ->
        [one] Bisher { $count } Brett probiert.
       *[other] Bisher { $count } Bretter probiert.
    }
play-kept = Das Spiel liegt unter „Offene Spiele“.
play-go-back = Zurück
play-linked = Dein Brett
play-linked-title =
    { $count ->
        [one] { $size } · { $count } Paar
       *[other] { $size } · { $count } Paare
    }
play-reading = Brett wird gelesen…
play-reading-bar = Lese
play-unread = Brett ließ sich nicht öffnen
play-correct = Korrigieren
play-edit = Ändern
play-menu = Spiel
play-menu-open = Spielmenü
play-solution = Lösung zeigen
play-solution-title = Lösung zeigen?
play-solution-text = Deine Rohre bleiben erhalten, und du kannst zu ihnen zurück. Dieses Brett bringt dann aber keinen Stern mehr und verlängert keine Serie.
play-solution-slow = Suche die Lösung…
play-solver = Im Löser öffnen
play-share = Brett teilen
play-games-hint = Zu einem angefangenen zurück
play-another = Anderes Brett spielen
play-another-hint = Aus Datei, Link oder Screenshot
play-book = Paket bauen
play-book-hint = Zum Teilen oder als Buch
play-settings-title = Einstellungen
play-settings-hint = Buchstaben, Uhr und Töne
play-progress-hint = Export oder Import
play-guide = So geht’s
play-letters-title = Buchstaben
play-letters-hint = Um Paare ohne Farben zu unterscheiden. Zahlen sind schwarz auf weiß, wie gedruckt.
play-letters-none = Keine
play-letters-dots = Punkte
play-letters-pipes = Rohre
play-letters-numbers = Zahlen
play-timer = Uhr zeigen
play-sounds = Töne
play-sounds-hint = Leise Klänge beim Verbinden und Gewinnen
play-vibrate = Vibration
play-vibrate-hint = Wenn ein Paar verbunden wird
play-review = Spiel analysieren
play-review-points =
    { $count ->
        [one] { $count } Wendepunkt
       *[other] { $count } Wendepunkte
    }
play-review-list = { JOIN($techniques, ", ") }

## practice

practice-strengths = Deine Stärken
practice-weakest = Übe deine Schwäche: { $title }
practice-unseen = Lange nicht geübt: { $title }
practice-standing-weak = Schwach
practice-standing-fair = Solide
practice-standing-strong = Stark
practice-counts = Richtig: { $right } · Tipps: { $hints } · Fehler: { $mistakes }
practice-about = Aus Spielen, Übungen und Screenshots: die letzten { $count } Male je Technik. Die neuesten zählen am meisten.
practice-name = Training
practice-close = Training schließen
practice-stage-ringed = Mit Ring · { $size }
practice-stage-unmarked = Ohne Ring · { $size }
practice-stage-mixed = Gemischt · { $size }
practice-mixed = Alle Techniken
practice-find = Finde eine Stelle dafür und zeichne den Zug.
practice-find-any = Diesmal wird die Technik nicht genannt. Finde den nächsten Zug und zeichne ihn.
practice-not-passed = Bestanden hast du, wenn du den Zug ohne Hilfe und ohne Fehler findest.

## progress

progress-title = Dein Fortschritt
progress-import = Import
progress-export = Export
progress-about = Deine Daten liegen nur in diesem Browser, und manche Browser löschen Seiten, die länger nicht besucht wurden. Exportiere eine Datei mit deinen Spielen, Lektionen, Brettern, Paketen, Bildkorrekturen und Einstellungen, als Sicherung oder für ein anderes Gerät. Ein Import ergänzt, was schon da ist.
progress-about-ios = Safari löscht eine Seite nach sieben Tagen ohne Besuch, außer sie liegt auf dem Home-Bildschirm. Exportiere zuerst und tippe dann auf „Teilen“ und „Zum Home-Bildschirm“. Dort startet sie leer, also importiere die Datei.
progress-solved =
    Gelöst: { $levels } Reise-Level, { $dailies } Tagesrätsel und { $others ->
        [one] { $others } anderes Brett
       *[other] { $others } andere Bretter
    }.
progress-lessons = Abgeschlossene Lektionen: { $lessons }.
progress-new-results =
    { $count ->
        [one] { $count } Ergebnis übernommen.
       *[other] { $count } Ergebnisse übernommen.
    }
progress-new-games =
    { $count ->
        [one] { $count } offenes Spiel übernommen.
       *[other] { $count } offene Spiele übernommen.
    }
progress-new-boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    } zu „Letzte Bretter“ auf der Seite „Lösen“ hinzugefügt.
progress-new-book = Dein Paket enthält jetzt die Rätsel der Datei.
progress-new-packs =
    { $count ->
        [one] { $count } gespieltes Paket hinzugefügt.
       *[other] { $count } gespielte Pakete hinzugefügt.
    }
progress-new-corrections =
    { $count ->
        [one] Korrekturen zu { $count } Bild hinzugefügt. Sie gelten, wenn du es wieder öffnest.
       *[other] Korrekturen zu { $count } Bildern hinzugefügt. Sie gelten, wenn du die Bilder wieder öffnest.
    }
progress-new-levels =
    { $count ->
        [one] { $count } Level hinzugefügt, bei dem du nicht weiterkamst.
       *[other] { $count } Levels hinzugefügt, bei denen du nicht weiterkamst.
    }
progress-new-settings = Die Einstellungen der Datei gelten jetzt.
progress-new-copies =
    { $count ->
        [one] { $count } Eintrag hat
       *[other] { $count } Einträge haben
    } zwei verschiedene Fassungen. Beide bleiben: siehe unten „Andere Fassungen“.
progress-new-little = Die Datei wurde übernommen. Sie enthielt keine neuen Ergebnisse, offenen Spiele oder eigenen Bretter.
progress-new-none = Alles aus dieser Datei war schon da.
progress-new-unsaved = Dieser Browser konnte nicht alles speichern. Es bleibt nur, solange dieser Tab offen ist. Behalte die Datei.
progress-refused = „{ $name }“ wurde nicht importiert, nichts hat sich geändert. { $reason }
progress-file-large = Die Datei ist viel zu groß für einen Flowlink-Spielstand.
progress-file-cut = Die Datei ist kein Flowlink-Spielstand oder abgeschnitten.
progress-file-foreign = Die Datei ist kein Flowlink-Spielstand.
progress-file-newer = Die Datei stammt aus einem neueren Flowlink. Aktualisiere dieses und versuch es erneut.
progress-file-flawed = Die Datei hat kein gültiges „{ JOIN($place, " › ") }“.
progress-no-room = Dieser Browser kann nicht beide Fassungen eines Eintrags sichern. Sein Speicher ist voll oder gesperrt.
progress-copies = Andere Fassungen
progress-copies-about = Wähle eine, und sie tauscht den Platz mit der aktuellen.
progress-copy-use = Diese nutzen
progress-copy-book = Paket „{ $title }“, { $count } Rätsel
progress-copy-untitled = Paket ohne Titel, { $count } Rätsel
progress-copy-corrections = Korrekturen zu einem Bild, { $width }×{ $height }
progress-copy-in-use = Jetzt aktiv: { $name }
progress-discard = Löschen
progress-discard-title = Diese Fassung löschen?
progress-discard-text = Die aktuelle Fassung bleibt, wie sie ist.
progress-games = Offene Spiele
progress-games-more = Mehr zeigen
progress-games-stay = Ein Spiel bleibt hier, bis du es beendest oder neu startest.
progress-games-none = Gerade keine. Jedes unfertige Spiel wartet hier auf dich.
progress-games-unlisted =
    { $count ->
        [one] Nicht aufgeführt: { $count } älteres Spiel, das du über den Link des Bretts fortsetzen kannst.
       *[other] Nicht aufgeführt: { $count } ältere Spiele, die du über den Link des Bretts fortsetzen kannst.
    }
progress-game-daily =
    { $track ->
        [gentle] Tagesrätsel Sanft, { $date }
        [variant] Tagesrätsel Variante, { $date }
       *[classic] Tagesrätsel, { $date }
    }
progress-game-journey = Reise, Level { $level }
progress-game-free = Freies Spiel, { CAP($tier) }, { CAP($kind) }
progress-game-details = { $size } · { $percent } % gefüllt · { $date }
progress-game-lost = Das Brett dieses Spiels ließ sich nicht öffnen
progress-advice = Safari vergisst den Fortschritt nach einer Woche Pause. Leg Flowlink auf den Home-Bildschirm oder exportiere ihn.
progress-advice-how = Wie?

## rating

rating-impossible = Das Brett hat keine Lösung und daher keine Bewertung.
rating-ambiguous = Das Brett hat mehr als eine Lösung und daher keine Bewertung.
rating-unproven = Die Suche endete vor dem Beweis, dass das Brett genau eine Lösung hat. Den braucht eine Bewertung.
rating-late = Das Brett hat genau eine Lösung, doch die Zeit war vor der Bewertung um.

## repair

repair-added = Paar vergessen?
repair-swapped = Sind { $pair } und { $other } vertauscht?
repair-moved = Gehört { $pair } ein Feld { $way }?
repair-moved-two = Gehört { $pair } zwei Felder { $way }?
repair-moved-round = Gehört { $pair } ein Feld { $way }, dann eins { $then }?
repair-add = Setze Punkte bei { $one } und { $other }.
repair-swap = Tausche die Punkte bei { $one } und { $other }.
repair-move = Verschiebe den Punkt von { $one } nach { $other }.
repair-way-up = nach oben
repair-way-down = nach unten
repair-way-left = nach links
repair-way-right = nach rechts
repair-way-up-left = nach links oben
repair-way-up-right = nach rechts oben
repair-way-down-left = nach links unten
repair-way-down-right = nach rechts unten

## review

review-name = Analyse
review-close = Analyse schließen
review-title = Dein Spiel
review-none = Dieses Spiel gibt es nicht zur Analyse. Das Gerät behält nur die letzten Spiele, die du darauf gewonnen hast.
review-point = Wendepunkt { $number } von { $count }
review-moment-wrong = Dein erster Irrweg
review-moment-shown = Hier wurde dir ein Fehler gezeigt
review-moment-hint = Hier nahmst du einen Tipp
review-idea = Die passende Idee war „{ $title }“. { $idea }
review-no-idea = Der Coach kennt hier keinen kurzen Grund: An dieser Stelle hilft nur Ausprobieren.
review-skip = Weiter
review-find = Jetzt finden
review-found = Gefunden!
review-end = Das war dein Spiel
review-ideas = Darum ging es an deinen Wendepunkten: { JOIN($techniques, ", ") }.
review-clean-title = Ein sauberes Spiel
review-clean = Kein Irrweg blieb auf dem Brett, und du hast keinen Tipp genommen.
review-unrecorded = Dieses Gerät hat keinen Wendepunkt zum Nachspielen aufgezeichnet.
review-needed = Das Brett brauchte: { JOIN($techniques, ", ") }.

## route

route-dot =
    { $form ->
        [dative] dem
       *[accusative] den
    } { $which ->
        [upper] oberen
        [lower] unteren
        [left] linken
       *[right] rechten
    } { GENDER($colour) ->
        [colour] { FORM($colour, "dot") }
       *[other] Punkt { $colour }
    }
route-end =
    { $form ->
        [dative] dem
       *[accusative] das
    } Rohrende von { $colour }
route-end-from =
    { $form ->
        [dative] dem
       *[accusative] das
    } Ende des Rohrs aus { FORM($dot, "dative") }
route-leg = { $count } { $way }
route-leg-bridge =
    { $bridges ->
        [one] { $count } { $way } über die Brücke
       *[other] { $count } { $way } über die Brücken
    }
route-clock = Richtung { $hour } Uhr
route-warp = durch den Warp
route-zigzag = { $count }-mal ({ JOIN($legs, ", ") })
route-look = Schau auf { $start }.
route-from = Ab { FORM($start, "dative") }: { JOIN($legs, ", ") }.
route-joins = Damit ist { $pair } verbunden.
route-copied-right = Du hast es richtig übernommen.
route-copied-not = Auf diesem Bild fehlt die Änderung noch.
route-copied-partly = Einen Teil hast du übernommen. Noch offen: { $pairs }.
route-copied-wrong =
    { $count ->
        [one] { CAP($pairs) } läuft anders als im Tipp.
       *[other] { CAP($pairs) } laufen anders als im Tipp.
    }
route-unchanged = Kein Rohr hat sich geändert.
route-change-joined = Neu verbunden: { $pairs }.
route-change-longer = Verlängert: { $pairs }.
route-change-redrawn = Neu gezeichnet: { $pairs }.
route-change-shorter = Gekürzt: { $pairs }.
route-change-erased = Gelöscht: { $pairs }.

## runtime

runtime-fault = In Flowlink ist ein Fehler aufgetreten. Deine Arbeit bleibt erhalten: Lade die Seite neu und versuch es erneut.
runtime-part-failed = Ein Teil von Flowlink ließ sich nicht laden oder ausführen. Prüfe die Verbindung und lade neu: Deine Arbeit bleibt erhalten.
runtime-not-allowed = Der Browser hat das nicht erlaubt.
runtime-unreadable = Die Datei ließ sich nicht lesen. Vielleicht wurde sie verschoben oder geändert: Wähle sie erneut.
runtime-no-webassembly = WebAssembly ist in diesem Browser aus, doch Löser und Tipps brauchen es. Das liegt am Blockierungsmodus oder anderen strengen Sicherheitseinstellungen: Erlaube dort diese Seite. Flowlink läuft ab Safari 16.4, Chrome oder Edge 111 und Firefox 121.
runtime-no-simd = Dem WebAssembly dieses Browsers fehlt SIMD, das der schnelle Löser braucht. Flowlink läuft ab Safari 16.4, Chrome oder Edge 111 und Firefox 121.
runtime-new-version = Eine neue Version von Flowlink ist da. Deine Arbeit bleibt erhalten.
runtime-update = Update
runtime-stored = Flowlink läuft jetzt auch offline.
runtime-not-stored = Flowlink ließ sich nicht für die Offline-Nutzung speichern.
runtime-retry = Erneut
runtime-loading = Gleich bereit…
runtime-no-python = Python ließ sich nicht laden ({ $why }). Prüfe deine Verbindung.
runtime-no-package = { $name } ließ sich nicht laden ({ $why }). Löse erneut für einen neuen Versuch.
runtime-search-restarted = Die Suche brach unerwartet ab und wurde neu gestartet.
runtime-solver-restarted = Der Löser brach unerwartet ab und wurde neu gestartet. Dein Brett ist sicher.
runtime-stopped-twice = Der Löser brach bei dieser Aufgabe zweimal ab ({ $why }).
runtime-why-connection = Verbindung fehlgeschlagen
runtime-why-status = Serverantwort { $status }
runtime-why-stalled = Download hängt
runtime-why-damaged = Datei beschädigt angekommen
runtime-why-script = Skript nicht abrufbar
runtime-why-start = Start fehlgeschlagen
runtime-why-silent = keine Antwort mehr
runtime-why-ended = wurde beendet
runtime-why-crashed = abgestürzt

## scale

scale-title = So wird bewertet
scale-about = Jeder Wert wird am fertigen Brett gemessen, von 1 bis 100, im Vergleich zu Brettern seiner Größe. Ein schweres 6×6 geht meist trotzdem schneller als ein mittleres 14×14.
scale-tiers =
    <h2>Vier Stufen</h2>
    <tiers/>
scale-sample =
    Wert { $score } · <unseen>Dieses { $tier ->
        [easy] leichte Brett
        [medium] mittlere Brett
        [hard] schwere Brett
       *[expert] Profi-Brett
    } </unseen>Spielen
scale-wrong-turns =
    <h2>Irrwege zählen</h2>
    <p>Ein <strong>Irrweg</strong> ist ein Schritt weg von einem Rohr der Lösung, den man auch mit Sorgfalt nicht sofort ausschließen kann. Flowlink macht dieselben schnellen Prüfungen und zählt dreimal, welche Irrwege sie überstehen.</p>
    <ol>
    <li><strong>Auf einen Blick.</strong> Ein Rohr mit nur einem Ausweg nimmt ihn, kein Feld wird isoliert, zwei Farben treffen sich nie, und keine Schleife schließt sich. Zähle die übrigen Irrwege an jedem Rohr.</li>
    <li><strong>Beim Hinsehen.</strong> Eine Prüfung kommt dazu: Kein Rohr läuft an sich selbst entlang. Zähle erneut.</li>
    <li><strong>Unterwegs.</strong> Geh die Lösung Rohr für Rohr durch. Nimm das Rohr mit den wenigsten Irrwegen, zähle sie, zeichne es und prüfe erneut, bis das Brett fertig ist.</li>
    </ol>
    <p>Rohre mit Gleichstand werden zusammen gezeichnet, daher ändern Drehen, Spiegeln oder Umfärben den Wert nie. Eine Prüfung, an die sich die Lösung nicht hält, entfällt.</p>
scale-formula =
    <h2>Die Formel</h2>
    <formula>
    <term><var>Wert</var> = 10</term>
    <term>+ 20 × <var>Verwirrung</var></term>
    <term>+ 30 × <var>Leere</var></term>
    <term>+ 2 × <var>Länge</var></term>
    <term>− 6 × <var>Größe</var></term>
    </formula>
    <p>Das Ergebnis wird abgerundet und auf 1 bis 100 begrenzt. Die <strong>Seite</strong> ist die Wurzel aus der Zahl der Felder.</p>
    <table>
    <thead><tr><th>Begriff</th><th>Bedeutung</th></tr></thead>
    <tbody>
    <tr><th>Verwirrung</th><td>Die Irrwege auf einen Blick, plus die beim Hinsehen, plus zehnmal die unterwegs, geteilt durch die Zahl der Verbindungen zwischen Feldern, die die Lösung nicht nutzt.</td></tr>
    <tr><th>Leere</th><td>Die Seite geteilt durch die Zahl der Paare, höchstens 2. Weniger Punkte geben weniger Hinweise.</td></tr>
    <tr><th>Länge</th><td>Die Felder des längsten Rohrs geteilt durch die Seite, höchstens 5.</td></tr>
    <tr><th>Größe</th><td>Die Seite, begrenzt auf 5 bis 18. Ein größeres Brett muss für denselben Wert verwirrender sein.</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>Was Flowlinks eigene Bretter versprechen</h2>
    <ul>
    <li><strong>Genau eine Lösung,</strong> bewiesen, selbst wenn Felder leer bleiben dürften.</li>
    <li><strong>Einen Grund für jeden Zug.</strong> Die Techniken der Tipps lösen jedes Brett, und sein Abzeichen nennt die schwerste, die es braucht.</li>
    <li><strong>Kein Raten,</strong> wo das Abzeichen es sagt: Das Brett braucht keine Annahme, die zu lang für den Kopf ist.</li>
    <li><strong>Eine fortgeschrittene Technik</strong> in jedem neu erzeugten Profi-Brett: eines der Muster oder eine Annahme.</li>
    <li><strong>Eine ehrliche Stufe.</strong> Ein Brett, das schwer werden sollte, aber als leicht gemessen wird, heißt leicht, und die Suche geht weiter.</li>
    </ul>
    <p>Das klassische Tagesrätsel hat immer die Stufe Schwer oder Profi: montags am mildesten, sonntags am härtesten. Ein gespeichertes Brett, etwa ein Tagesrätsel oder ein Reise-Level, hat seine Stufe allein von seinem Wert. Selbst ein Profi-Brett braucht daher vielleicht nur Grundtechniken. Sein Abzeichen sagt es dann.</p>

## screen

screen-count-pairs = Paare
screen-count-moves = Züge
screen-count-filled = Gefüllt
screen-count-time = Zeit
screen-percent = { $percent } %
screen-tool-undo = Zurück
screen-tool-redo = Vor
screen-tool-restart = Neustart
screen-tool-edit = Notiz
screen-tool-check = Prüfen
screen-tool-hint = Tipp
screen-solved = Gelöst!
screen-perfect = Perfekt!
screen-gaps-title = Fast geschafft
screen-gaps =
    Alle Paare sind verbunden, aber { $count ->
        [one] { $count } Feld ist
       *[other] { $count } Felder sind
    } noch leer.
screen-solution-title = Die Lösung
screen-solution = Deine Rohre bleiben erhalten.
screen-solution-leave = Zu meinen Rohren
screen-notes = Notizen
screen-no-pipe = Kein Rohr
screen-prompt-piece = Zieh über leere Felder für ein Rohrstück.
screen-prompt-cross = Tippe zwischen zwei Felder: Dort läuft kein Rohr.
screen-prompt-trial = Gepunktete Rohre sind nur zur Probe.
screen-trial-begin = Probe starten
screen-trial-drop = Verwerfen
screen-trial-keep = Behalten
screen-trial-begun = Was du jetzt zeichnest, ist zur Probe.
screen-trial-dropped = Das Brett ist wieder wie vor der Probe.
screen-trial-kept = Die Rohre der Probe bleiben.
screen-undone = Rückgängig gemacht.
screen-redone = Wiederhergestellt.
screen-cleared = Das Brett ist leer. „Zurück“ holt deine Rohre wieder.
screen-pieces-changed = Die Rohrstücke haben sich geändert.
screen-sides-marked =
    { $count ->
        [one] { $count } Seite markiert.
       *[other] { $count } Seiten markiert.
    }
screen-joined = { $pair } ist verbunden. Verbundene Paare: { $joined } von { $pairs }.
screen-not-joined = { $pair } ist nicht verbunden. Verbundene Paare: { $joined } von { $pairs }.
screen-solution-shown = Die Lösung liegt auf dem Brett.
screen-solution-left = Deine Rohre sind wieder da.
screen-which-side = Welche Seite hat kein Rohr? Drück einen Pfeil oder wähle das Feld dahinter.
screen-no-such-side = Dorthin könnte kein Rohr laufen.
screen-holding = Du hältst { $pair }. Pfeile zeichnen, Enter lässt los.
screen-holding-piece = Du hältst ein Rohrstück. Pfeile zeichnen, Enter lässt los.
screen-blocked = Dorthin kann das Rohr nicht.

## shape

shape-title = Größe und Form
shape-sizes = Übliche Größen
shape-grid = Raster
shape-squares = Quadrate
shape-hexes = Waben
shape-shifted = Versetzt
shape-figure = Figur
shape-rotate = Drehen
shape-mirror = Spiegeln
shape-flip = Kippen
shape-new = Das ist ein neues Brett. „Zurück“ oder „Letzte Bretter“ holt das vorige wieder.
shape-done = Fertig

## side

side-down = unten
side-up = oben
side-down-right = rechts unten
side-down-left = links unten
side-up-left = links oben
side-up-right = rechts oben
side-left = links
side-right = rechts

## solve

solve-title = Brett lösen
solve-screenshot = Per Screenshot
solve-no-spoilers = Ohne Spoiler
solve-solve = Lösen
solve-solving = Löse…
solve-edit = Ändern
solve-edit-board = Brett ändern
solve-example = Beispiel testen
solve-hint = Tipp geben
solve-again = Noch mal
solve-limits = Limits ändern
solve-reading = Lese…
solve-reading-board = Brett wird gelesen…
solve-cancel = Abbruch
solve-cancelled = Abgebrochen.
solve-cancelled-unknown = Abgebrochen. Über dieses Brett ist noch nichts bekannt.
solve-live-waiting = Warte auf ganze Paare
solve-live-loose-checking = Füllen aus: prüfe…
solve-live-loose = Füllen aus: { $verdict }
solve-no-engine = Es gibt keine Engine „{ $asked }“. Zur Wahl stehen { JOIN($engines, ", ") }.
solve-link-refused = Der Link wurde nicht geöffnet. { $why }
solve-link-correct = Korrigieren
solve-file-skipped = Brett { $number } wurde übersprungen. { $why }
solve-file-end = In dieser Richtung hat die Datei keine Bretter mehr.
solve-joining = Suche einen Weg, alle Paare zu verbinden.
solve-proving = Prüfe, ob es die einzige ist…
solve-ruled-out = { $percent } % der Fälle sind ausgeschlossen.
solve-by-engine = Die Engine „{ $engine }“ hat { $time } gesucht.
solve-spoken = { $title }. { $text }
solve-check-dots = Fast jedes veröffentlichte Level hat nur eine, also prüfe die Punkte.
solve-by-parity = Der Schachbrett-Test hat dieses Brett ohne Suche entschieden.
solve-how = So arbeitet der Löser
solve-details = Details
solve-failed = Suche fehlgeschlagen
solve-found = Lösung gefunden
solve-solution = Lösung
solve-first = Erste Lösung
solve-second = Zweite Lösung
solve-copy = Lösung kopieren
solve-copied = Die Lösung ist als Buchstabenraster kopiert.
solve-tap-dot = Tippe auf einen Punkt für sein Rohr.
solve-colours-shown = Gezeigte Farben
solve-replay = Ablauf
solve-colours-count = { $count } von { $total }
solve-pair-shown = { $name } ist sichtbar.
solve-pair-hidden = { $name } ist verborgen.
solve-loose-solves = Es ist lösbar, wenn Felder leer bleiben dürfen, wie bei Numberlink.
solve-loose-accept = Füllregel aus
solve-loose-ask = Ohne Füllregel eindeutig?
solve-loose-checking = Prüfe ohne Füllregel…
solve-loose-unique = Ja: Auch ohne Füllregel ist es die einzige Lösung.
solve-loose-undecided = Ohne Füllregel endete die Suche ohne Ergebnis.
solve-loose-several = Nein: Die Paare lassen sich auch so verbinden, dass Felder leer bleiben.
solve-loose-solution = Ohne Füllregel
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = Vergleiche mit deinem Level.
solve-repair-shared = Mehrere nutzen dieses Feld; tippe auf eine Zahl.
solve-repair-looking = Suche einen verrutschten oder fehlenden Punkt…
solve-repair-none = Kein verrutschter oder fehlender Punkt gefunden. Vergleiche mit deinem Level und zieh falsche Punkte zurecht.
solve-repair-other = Oder…
solve-repair-accept = Ändern
solve-repair-decline = Mein Brett stimmt
solve-letters-dots = Auf Punkten
solve-letters-pipes = Auch auf Rohren
solve-letters-numbers = Zahlen, schwarz auf weiß
solve-engine-auto = Automatisch
solve-engine-core = core (schnellste)
solve-engine-pysat = pysat (python-sat)
solve-engine-cdcl = cdcl (SAT in Python)
solve-engine-astar = astar (Bestensuche)
solve-engine-grow = grow (wenigste Züge)
solve-limit-none = Keins
solve-limit-seconds = { $count } s
solve-limit-minutes = { $count } min
solve-limit-steps = { $count }
solve-setting-board = Brett
solve-setting-letters = Buchstaben
solve-setting-shading = Schachbrettmuster
solve-setting-shading-hint = Hilft beim Zählen. Nur auf quadratischem Raster.
solve-setting-live = Beim Ändern prüfen
solve-setting-live-hint = Sagt nach jeder Änderung, ob es genau eine Lösung gibt.
solve-setting-search = Suche
solve-setting-engine = Engine
solve-setting-timeout = Zeitlimit
solve-setting-steps = Schrittlimit

## start

start-daily-text = { $date }. Für alle gleich.
start-daily = Tagesrätsel
start-stuck = Steckst du fest?
start-stuck-text = Ein Tipp mit Begründung oder die ganze Lösung.
start-learn = Spielen lernen
start-learn-text = Die Regeln in einer Minute, dann Profi-Tricks.
start-name = Flowlink
start-tagline = Punkte verbinden. Brett füllen.
start-kinds = Für Flow Free und Numberlink
start-bring = Dein Level laden
start-screenshot = Per Screenshot
start-screenshot-hint = Bleibt auf diesem Gerät
start-tap = Punkte eintippen
start-tap-hint = Auf ein leeres Brett
start-open = Einfügen, öffnen
start-open-hint = Raster, Link oder Datei
start-resume = Mein letztes Level fortsetzen
start-mistakes = Falsche Rohre zeigen

## step

step-key-spot = schau hier
step-key-end = dieses Ende
step-key-ends = zu verbinden
step-key-entrant = kann hinein
step-key-half = zählt halb
step-key-way = freier Weg
step-key-shut = gesperrt
step-key-supposed = Annahme
step-key-forced = folgt daraus
step-key-certain = muss so sein
step-key-culprit = dein Rohr
step-key-touching = Berührung
step-key-fault = das Problem
step-key-no-dot = kein Punkt
step-key-diagonal = Diagonale
step-key-route = ein Weg
step-key-wall = die Wand
step-key-edge = kein Durchgang
step-key-rim = unpassierbar
step-key-reach = erreichbar
step-key-area = Gebiet
step-key-opening = Öffnung
step-key-gap = Engpass
step-key-counted = Enden
step-key-order = Abfolge an der Linie
step-key-ignored = hier ignoriert
step-key-light = hell
step-key-dark = dunkel
step-end = das umkreiste Ende von { $pair }
step-loose-end = das umkreiste Ende des losen Stücks
step-shut-colours =
    { $count ->
        [one] Der Weg mit Kreuz würde zwei Farben verbinden.
       *[other] Die Wege mit Kreuz würden zwei Farben verbinden.
    }
step-shut-loop =
    { $count ->
        [one] Der Weg mit Kreuz ergäbe eine Schleife.
       *[other] Die Wege mit Kreuz ergäben eine Schleife.
    }
step-shut-dead-end =
    { $count ->
        [one] Der Weg mit Kreuz führt in eine Sackgasse.
       *[other] Die Wege mit Kreuz führen in Sackgassen.
    }
step-shut-known =
    { $count ->
        [one] Der Weg mit Kreuz ist schon ausgeschlossen.
       *[other] Die Wege mit Kreuz sind schon ausgeschlossen.
    }
step-shut-bend =
    { $count ->
        [one] Der Weg mit Kreuz wäre eine Kehre
       *[other] Die Wege mit Kreuz wären Kehren
    }, und kein Rohr läuft hier an sich selbst entlang.
step-shut-alongside = Kein Rohr läuft hier an sich selbst entlang. Beim Weg mit Kreuz lägen beide getönten { FORM($unit, "plural") } im selben Rohr.
step-shut-other-half = Kein Rohr läuft hier an sich selbst entlang. Beim Weg mit Kreuz würde { $pair } an den getönten { FORM($unit, "dative") } seine andere Hälfte streifen.
step-one-way = { CAP($end) } hat nur noch einen Weg.
step-runs-on = Auch danach hat es keine Wahl.
step-runs-on-past = Auch danach hat es keine Wahl: Ein Weg mit Kreuz würde zwei Farben verbinden.
step-two-sides = Das markierte { $unit } muss gefüllt werden. Nur zwei Seiten sind offen, also nutzt sein Rohr beide.
step-two-sides-each = Jedes markierte { $unit } muss gefüllt werden. Nur zwei Seiten sind offen, also nutzt sein Rohr beide.
step-touch = Die umkreisten Enden von { $pair } sind Nachbarn. Kein Rohr läuft hier an sich selbst entlang, also verbinden sie sich.
step-nest =
    { $count ->
        [one] Das markierte { $unit } liegt in der neuen Kurve.
       *[other] Jedes markierte { $unit } liegt in der Kurve davor.
    } Ein Anschluss wäre eine Kehre (Kreuz), also wird es auch eine Kurve.
step-rest = Der Rest ist erzwungen.
step-rest-crosses = Ein Weg mit Kreuz würde { OR($faults) }.
step-rest-squares = Ein markiertes { $unit } hat nur zwei offene Seiten.
step-rest-touch = Benachbarte Enden einer Farbe werden verbunden.
step-would-colours = zwei Farben verbinden
step-would-loop = eine Schleife schließen
step-would-dead-end = in eine Sackgasse führen
step-would-known = auf eine Sperre stoßen
step-would-alongside = ein Rohr an sich selbst entlangführen
step-ways = { CAP($end) } hat { $count } mögliche Wege: die Pfeile.
step-sides = Das markierte { $unit } muss gefüllt werden. Sein Rohr nutzt zwei der { $count } Seiten mit Pfeil.
step-suppose = Angenommen, das Rohr nimmt den gestrichelten Weg mit „?“.
step-suppose-instead = Das scheitert also. Angenommen, das Rohr nimmt stattdessen den Weg mit „?“.
step-suppose-unused = Angenommen, kein Rohr nimmt den Weg mit Kreuz.
step-same-again = Wieder dasselbe: Geht { $end } zum „?“, folgen Kurven auf der gepunkteten Diagonale, und kein Punkt beendet sie.
step-way-left =
    { $count ->
        [one] Der probierte Weg (Kreuz) scheitert also.
       *[other] Alle probierten Wege (Kreuze) scheitern also.
    } Für { $end } bleibt nur ein Weg.
step-side-left = Die probierten Seiten reichen dem Rohr im markierten { $unit } also nicht. Es braucht diese andere Seite.
step-sides-left = Die probierten Wege scheitern also. Es bleibt ein Weg durch das markierte { $unit }.
step-used = Das scheitert, also läuft hier doch ein Rohr.
step-unused = Das scheitert, also nimmt kein Rohr den Weg mit Kreuz.
step-clash-colours = Doch das verbindet { $pairs }, zwei verschiedene Farben.
step-clash-alongside = Doch dann läuft ein Rohr an den getönten { FORM($unit, "dative") } an sich selbst entlang, und das tut hier keines.
step-clash-loop = Doch das schließt eine Schleife.
step-clash-shut = Doch dieser Weg ist gesperrt.
step-stranded =
    { $count ->
        [0] Nun hat das markierte { $unit } keine offene Seite, also kann kein Rohr es füllen.
       *[other] Nun hat das markierte { $unit } nur eine offene Seite. Ein Rohr braucht zwei.
    }
step-trapped = Nun kommt { $end } nicht weiter.
step-no-dot = Nur ein Punkt könnte die gepunktete Diagonale aus Kurven beenden, doch da ist keiner.
step-must-join = Schau nun auf { $pair }. Die umkreisten Enden müssen noch verbunden werden.
step-cut-off = Ein Ende von { $pair } erreicht nur das getönte Gebiet mit dem goldenen Rand. Das andere liegt außerhalb, sie treffen sich also nie.
step-walled-in = Der goldene Rand sperrt ein Ende von { $pair } ein, es trifft das andere also nie.
step-area = Schau nun auf das getönte Gebiet. Rohre müssen es füllen.
step-area-with-piece = Schau nun auf das getönte Gebiet. Darin liegt ein Rohrstück, das Anschluss braucht.
step-no-entry = Der goldene Rand schließt es ringsum ab, kein Rohr kommt hinein.
step-no-exit = Nur die umkreisten Enden kommen hinein: { $pairs }. Doch kein Paar hat beide Enden hier, also käme kein Rohr ans Ziel.
step-sealed-twice = Es hat zwei getrennte Teile. Nur { $pair } kommt jeweils hinein und heraus, und ein Rohr schafft nicht beide.
step-bystanders = Ein umkreistes Ende kommt hinein ({ $pairs }), erreicht von dort aber nie sein anderes Ende.
step-pocket = Hinein geht es nur über das markierte { $unit }, und hinaus bräuchte ein Rohr es noch einmal.
step-odd = Der goldene Rand umschließt eine ungerade Zahl von Enden: { $count }. Enden verbinden sich zu zweit, also bleibt eines übrig.
step-gap =
    { $count ->
        [one] Schau nun auf das markierte { $unit }: ein Engpass mit Platz für ein Rohr.
       *[other] Schau nun auf die { $count } markierten { FORM($unit, "plural") }: ein Engpass mit Platz für { $count } Rohre.
    }
step-needs-gap = { CAP($pair) } braucht den Engpass. Sonst bleibt eines der umkreisten Enden im getönten Gebiet, das andere außerhalb.
step-only-gap = { CAP($pair) } braucht den Engpass: Eines der umkreisten Enden hat keinen anderen Ausweg.
step-overfull = Also müssen { $pairs } durch den Engpass, wie die dünnen Linien zeigen. Das ist ein Rohr zu viel.
step-must-both-join = Schau nun auf { $first } und { $second }. Beide müssen ihre umkreisten Enden noch verbinden.
step-barrier = Kein Rohr kann die goldene Linie kreuzen. Sie läuft lückenlos an Wänden, Rohren und Punkten entlang, auch wenn sich Punkte nur über Eck berühren.
step-barrier-crosses = Wege mit Kreuz gehören dazu.
step-barrier-pieces = Auch ein loses Stück sperrt den Weg.
step-alternate = Alle vier Enden liegen an dieser Linie. Folge ihr, und die Farben wechseln sich ab: 1 { $first }, 2 { $second }, 3 { $first }, 4 { $second }.
step-route = Angenommen, { $first } verbindet 1 und 3 auf der dünnen Linie.
step-route-other = Angenommen, { $first } läuft andersherum.
step-route-shuts-in = Dann ist { $number } im getönten Gebiet gefangen und erreicht { $other } nicht.
step-route-blocks = Dann hat { $number } keinen Ausweg und erreicht { $other } nicht.
step-would-cross = Jeder Weg von 1 zu 3 trennt so 2 von 4, denn die goldene Linie lässt keinen Weg außen herum. { $first } und { $second } lassen sich also nicht beide verbinden.
step-shades = Der goldene Rand schließt es ab. Färbe die { FORM($unit, "plural") } wie ein Schachbrett: Ein Rohr nimmt Hell und Dunkel im Wechsel, also müssen sie aufgehen.
step-miscounted = Ein umkreistes Ende zählt halb, da es nur noch einen Schritt braucht. Hell ergibt { $light } und Dunkel { $dark }, das geht nicht auf.

## storage

storage-blocked = Dieser Browser lässt Flowlink nichts speichern. Alles funktioniert, aber deine Arbeit endet mit diesem Tab.
storage-full = Der Speicher dieses Browsers ist voll, deine letzte Arbeit ist nicht gesichert. Exportiere deinen Fortschritt oder schaff Platz, bevor du die Seite verlässt.
storage-damaged = Manches Gespeicherte war nicht lesbar. Es bleibt unberührt, und Neues wird daneben gespeichert.
storage-newer = Manches Gespeicherte stammt aus einem neueren Flowlink. Es bleibt unberührt, und Neues wird daneben gespeichert.

## studio

studio-title = Rätsel bauen
studio-generate = Erzeugen
studio-pack =
    { $count ->
        [0] Paket
       *[other] Paket · { $count }
    }
studio-open-hint = Raster, Link, Datei oder Bild
studio-rating = { CAP($tier) } · { $score }
studio-needs-fill = Nur mit Füllen
studio-fill = Mit Paaren füllen
studio-solution = Lösung
studio-solutions = Lösungen
studio-toggle-pipes = Rohre aus- oder einblenden
studio-why-not = Wieso nicht?
studio-unique = Eindeutig machen
studio-add = Ins Paket
studio-added = Im Paket
studio-findings = Befund
studio-findings-close = Befund schließen
studio-only = Die Lösung
studio-shared = In jeder Lösung
studio-numbered = Lösung { $number } von { $count }
studio-numbered-at-least = Lösung { $number } von mind. { $count }
studio-not-sure = Unklar
studio-move-dot = Verschiebe einen markierten Punkt, oder geh zurück und entferne ein Paar.
studio-add-pairs = „Eindeutig machen“ ergänzt Paare, die es vielleicht füllen.
studio-back = Zum Entwurf
studio-previous = Vorige Lösung
studio-next = Nächste Lösung
studio-shared-note = Die gemeinsamen Verbindungen sind gezeichnet. Wo keine sind, fehlt ein Paar.
studio-unique-done = Jedes hat genau eine Lösung. Neue und verschobene Punkte sind markiert.
studio-unique-done-rerouted = Jedes hat genau eine Lösung. Neue und verschobene Punkte sind markiert. Verschieben und Teilen erhält deine Wege; neue Paare können sie wie gezeigt ändern.
studio-unique-asymmetric = Ohne Symmetrie
studio-unique-added =
    { $count ->
        [one] { $count } Paar ergänzt
       *[other] { $count } Paare ergänzt
    }
studio-unique-shifted =
    { $count ->
        [one] { $count } Ende versetzt
       *[other] { $count } Enden versetzt
    }
studio-unique-cut =
    { $count ->
        [one] Ein Pfad geteilt
       *[other] { $count } Paare mehr durch Teilen
    }
studio-unique-searching = Suche
studio-unique-looking = Suche die kleinste Änderung. Du kannst jederzeit ein Ergebnis wählen.
studio-order-one = Brett erzeugen
studio-order-many = Rätsel erzeugen
studio-order-variant = Art
studio-order-tier = Stufe
studio-order-any-tier = Egal
studio-order-graded = Leicht bis Profi
studio-order-sizes = Größen
studio-order-one-size = Alle gleich
studio-order-growing = Wachsend um { $count }
studio-order-pairs = Paare
studio-order-any-pairs = Egal
studio-order-symmetry = Symmetrie
studio-order-asymmetric = Keine
studio-order-half = Drehung
studio-order-mirror = Spiegel
studio-order-stop = Stopp
studio-order-progress = Erzeuge Rätsel { $number } von { $count }…
studio-order-exhausted = Nach { $count } fanden sich keine neuen Bretter mehr.
studio-order-own-shape = Form dieses Bretts
studio-order-making = Erzeuge Rätsel
studio-order-looking = Suche so ein Brett…
studio-elsewhere = puzz.link und Penpa+
studio-bookmark = Zu Flowlink
studio-bookmark-about = Um einen Entwurf herzuholen, zieh diese Schaltfläche in deine Lesezeichen oder kopiere sie als Lesezeichen-Adresse. Wähle das Lesezeichen dann in puzz.link oder Penpa+.
studio-bookmark-drag = Zieh diese Schaltfläche in deine Lesezeichenleiste.
studio-book-author = Autor
studio-book-copyright = Impressum
studio-book-no-copyright = Keins
studio-book-thick = Mind. 24 Seiten
studio-book-thick-about = Weniger bindet Print-on-Demand nicht. Ausschalten spart Papier.
studio-book-size = Größe
studio-book-page = Seite
studio-paper-other = Anderes Maß
studio-book-per-page = Rätsel pro Seite
studio-book-style = Stil
studio-book-most = So viele wie passen
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Letter
studio-paper-6x9in = 6 × 9 Zoll
studio-style-colour = Farbe
studio-style-numbers = Zahlen, schwarz
studio-book-left-out = Brett { $number } entfällt. { $why }
studio-book-summary =
    { $puzzles } Rätsel auf { $pages ->
        [one] { $pages } Seite
       *[other] { $pages } Seiten
    }. Für eine Druckerei als PDF mit Skalierung 100 % speichern.
studio-book-print = Drucken oder als PDF
studio-book-checking = Prüfe die Bretter

## technique

technique-title-forced-run = Nur ein Weg
technique-idea-forced-run = Ein Ende mit nur einem Ausweg muss ihn nehmen.
technique-title-corner = Ecke
technique-idea-corner = Ein Feld mit nur zwei offenen Seiten muss beide nutzen.
technique-title-bridge = Brücke
technique-idea-bridge = Jede Spur einer Brücke wird gefüllt, und kein Rohr biegt darauf ab.
technique-title-follow-neighbour = Dem Nachbarn folgen
technique-idea-follow-neighbour = Ein Rohr füllt die Nischen neben sich, denn sonst kann es keines.
technique-title-no-u-turn = Keine Kehren
technique-idea-no-u-turn = Ein Rohr läuft nie an sich selbst entlang.
technique-title-hug-the-wall = Wand entlang
technique-idea-hug-the-wall = Zwei Enden an einer Wand, mit nichts dazwischen, folgen ihr fast immer.
technique-title-dead-end = Sackgasse
technique-idea-dead-end = Kein Zug darf ein Feld isolieren oder ein Ende einsperren.
technique-title-diagonal = Kurve braucht Punkt
technique-idea-diagonal = In jeder Kurve liegt eine weitere, die Diagonale entlang, bis ein Punkt sie beendet.
technique-title-cut-off = Kein Paar trennen
technique-idea-cut-off = Jedes Paar braucht einen freien Weg zwischen seinen Enden.
technique-title-sealed-area = Abgeriegelt
technique-idea-sealed-area = Jedes Gebiet braucht eine Farbe, die hinein- und herauskommt.
technique-title-chokepoint = Nadelöhr
technique-idea-chokepoint = Zwei Paare können nicht beide durch ein Feld.
technique-title-which-way-round = Wie herum?
technique-idea-which-way-round = Zwei Paare, deren Enden sich an einer Wand abwechseln, müssten sich kreuzen.
technique-title-narrow-gap = Engpass zählen
technique-idea-narrow-gap = Durch einen Engpass passen nicht mehr Rohre, als er Felder hat.
technique-title-chessboard = Schachbrett
technique-idea-chessboard = Rohre wechseln zwischen hell und dunkel, also muss beides in einem Gebiet aufgehen.
technique-title-what-if = Annahme
technique-idea-what-if = Nimm einen Zug an und verfolge, was er erzwingt, bis zum Widerspruch.
technique-title-reveal = Aus der Lösung

## tier

tier-easy = leicht
tier-medium = mittel
tier-hard = schwer
tier-expert = Profi

## triage

triage-piece = das Stück bei { $place }
triage-pipe-from = das Rohr ab { FORM($dot, "dative") }
triage-count =
    { $total ->
        [1] Dein Rohr ist falsch.
       *[other] { $count ->
            [one] { $count } von { $total } Rohren ist falsch.
           *[other] { $count } von { $total } Rohren sind falsch.
        }
    }
triage-unsure = Die Zeit reichte nicht, um alle anderen zu prüfen.
triage-erase = Lösche { $pipes }.
triage-cut = Kürze { $pipes }.
triage-keep-part = Behalte ab { FORM($start, "dative") } nur: { JOIN($legs, ", ") }.
triage-pieces =
    { $count ->
        [one] Entferne { $count } Stück, das keinen Punkt berührt.
       *[other] Entferne { $count } Stücke, die keinen Punkt berühren.
    }
triage-keep-rest = Der Rest bleibt.
triage-no-such-mistake = Dieses Rohr gehört nicht zu den Fehlern.
triage-cuts-off =
    { $count ->
        [one] { CAP($pipes) } schneidet { $pair } ab
       *[other] Zusammen schneiden { $pipes } { $pair } ab
    }: Zwischen den beiden Enden ist kein Weg mehr frei.
triage-cuts-itself-off = { CAP($pipe) } hat keinen freien Weg mehr zu seinem anderen Ende.
triage-shuts-in =
    { $count ->
        [one] { CAP($pipes) } sperrt { $end } ein: Es hat keinen Ausweg.
       *[other] Zusammen sperren { $pipes } { $end } ein: Es hat keinen Ausweg.
    }
triage-trapped = { CAP($end) } steckt in einer Sackgasse.
triage-strands =
    { $count ->
        [one] { CAP($pipes) } isoliert { $square }.
       *[other] Zusammen isolieren { $pipes } { $square }.
    }
triage-no-side = Es muss gefüllt werden, doch kein Rohr erreicht es.
triage-one-side = Es muss gefüllt werden, hat aber nur eine offene Seite: Ein Rohr käme nicht wieder heraus.
triage-seals =
    { $count ->
        [one] { CAP($pipes) } riegelt { $area } ab.
       *[other] Zusammen riegeln { $pipes } { $area } ab.
    }
triage-pocket =
    { $count ->
        [one] { CAP($pipes) } lässt für { $area } nur eine Öffnung.
       *[other] Zusammen lassen { $pipes } für { $area } nur eine Öffnung.
    }
triage-to-fill = Rohre müssen es füllen.
triage-to-join = Darin liegt ein Rohrstück, das Anschluss braucht.
triage-squeezes = { CAP($pipe) } lässt zu wenig Platz für { $pairs }.
triage-tangles = { CAP($pipe) } verhindert, dass { $pairs } aneinander vorbeikommen.
triage-both = Also können nicht beide bleiben, und laut Löser sind beide falsch.
triage-alongside = { CAP($pipe) } läuft an sich selbst entlang, wo sich die getönten { FORM($unit, "plural") } berühren. Das tut in diesem Level kein Rohr.
triage-alongside-at = { CAP($pipe) } läuft am { $unit } bei { $place } an sich selbst entlang. Das tut in diesem Level kein Rohr.
triage-loop = { CAP($pipe) } schließt eine Schleife.
triage-blind-alley = { CAP($pipe) } läuft in eine Sackgasse.
triage-into-itself = { CAP($pipe) } trifft auf sich selbst.
triage-taken = { CAP($other) } braucht { $square }, also kann { $pipe } nicht dorthin.
triage-elsewhere = Das Rohr durch { $square } muss anders laufen, also kann { $pipe } nicht so bleiben.
triage-suppose = Angenommen, { $pipe } bliebe so.
triage-without = { CAP($pipe) } blockiert einen nötigen Zug. Um ihn zu sehen, denk dir den falschen Teil weg.
triage-summed-up = Eine längere Kette von Tipps, hier ausgelassen, führt zu diesen Rohren.
triage-back = Denk dir { $pipe } nun wieder so, wie du es gezeichnet hast.

## typed

typed-too-large = Das Raster überschreitet die Höchstgröße von { $most }x{ $most }.
typed-no-grid = Zeile { NUMBER($line, useGrouping: 0) }: { $text } nennt eine Größe, aber es folgt kein Raster. { $how }
typed-encoding = Zeile { NUMBER($line, useGrouping: 0) }: { $text } enthält Bytes, die kein UTF-8 sind. Speichere die Datei als UTF-8.
typed-honeycomb = Zeile { NUMBER($line, useGrouping: 0) }: Ab { $text } sind die Reihen wie Waben versetzt, was Text nicht abbildet. Nimm JSON oder den Editor. Sind es Quadrate, rücke sie gleich ein.
typed-unread =
    Zeile { NUMBER($line, useGrouping: 0) }: { $kind ->
        [json] Das scheint JSON eines anderen Programms mit den Schlüsseln { $text } zu sein
        [list] { $text } scheint die Liste eines Programms zu sein
        [markup] { $text } scheint XML oder TOML zu sein
       *[row] { $text } scheint Felder oder Punkte eines Bretts zu nennen
    }, in einer Form, die nicht gelesen wird. { $how }
typed-impossible = Das ist die Antwort eines anderen Lösers, "IMPOSSIBLE", und enthält kein Brett.
typed-uneven =
    Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }: Reihe { $row } hat { $count ->
        [one] { NUMBER($count, useGrouping: 0) } Feld
       *[other] { NUMBER($count, useGrouping: 0) } Felder
    }, aber das Raster ist { $width } breit.
typed-caption = Zeile { NUMBER($line, useGrouping: 0) }, { $text }, wurde als Beschriftung gelesen, nicht als Reihe.
typed-margin = Die Reihe oder Spalte mit Koordinaten wurde weggelassen.
typed-short-rows = Kurze Reihen wurden mit leeren Feldern auf { NUMBER($width, useGrouping: 0) } Spalten aufgefüllt.
typed-wrong-size = Zeile { NUMBER($line, useGrouping: 0) } nennt die Größe { $text }, aber das Raster darunter ist { NUMBER($width, useGrouping: 0) } breit und { NUMBER($height, useGrouping: 0) } hoch.
typed-title = Zeile { NUMBER($line, useGrouping: 0) }, { $text }, ist nicht die Größe dieses Bretts und wurde als Titel gelesen.
typed-not-the-pairs = Zeile { NUMBER($line, useGrouping: 0) }, { $text }, passt nicht zur Zahl der Paare dieses Bretts ({ NUMBER($pairs, useGrouping: 0) }).
typed-unmet = In Zeile { NUMBER($line, useGrouping: 0) } steht { $text }, aber das Brett wurde ohne so etwas gelesen.
typed-switch = Zeile { NUMBER($line, useGrouping: 0) }: { $text } sollte "on" oder "off" sein.
typed-shape = Zeile { NUMBER($line, useGrouping: 0) }: { $text } nennt eine Form, die Text nicht abbildet. Ein Raster kann Löcher ("#") und Brücken ("+") zeigen; nimm für alles andere JSON oder den Editor.
typed-spaces = Jedes Leerzeichen wurde als Feld gelesen.
typed-as-empty = Felder mit { $text } wurden als leer gelesen.
typed-as-holes = Felder mit { $text } wurden als Löcher gelesen.
typed-as-bridges = Felder mit { $text } wurden als Brücken gelesen.
typed-solution = Das ist eine eingefügte Lösung, daher gelten die beiden Enden jedes Rohrs als seine Punkte.
typed-unclear-solution = Kein Feld ist leer. Das sieht nach einer eingefügten Lösung aus, doch ihre Punkte sind nicht erkennbar. Schreib "." für jedes Feld ohne Punkt.
typed-full = Kein Feld ist leer. Falls das eine eingefügte Lösung ist, ist jedes Rohr darin zwei Felder lang.
typed-array-large = Zeile { NUMBER($line, useGrouping: 0) }: Das Array ist tiefer verschachtelt oder länger als jedes Brett.
typed-array-open = Zeile { NUMBER($line, useGrouping: 0) }: Die Klammer, die hier aufgeht, wird nie geschlossen.
typed-list-how = Zuerst kommt die Größe, etwa "5 5", dann ein Paar pro Zeile, etwa "(0, 0) (4, 1)".
typed-list-unpaired =
    Zeile { NUMBER($line, useGrouping: 0) }: { $text } sieht nach Koordinaten aus, { $count ->
        [1] nennt aber den einzigen Punkt von { $label }
       *[other] aber { $label } hat { NUMBER($count, useGrouping: 0) } Punkte
    }.
typed-list-taken = Zeile { NUMBER($line, useGrouping: 0) }: In dieser Koordinatenliste hat { $point } schon einen Punkt.
typed-list-outside = Zeile { NUMBER($line, useGrouping: 0) }: { $point } liegt außerhalb des Bretts dieser Koordinatenliste.
typed-list-size = Zeile { NUMBER($line, useGrouping: 0) }: Über dieser Koordinatenliste mit { NUMBER($pairs, useGrouping: 0) } Paaren steht keine passende Größe. { $how }
typed-list-unlike = Zeile { NUMBER($line, useGrouping: 0) }: Das scheint eine Koordinatenliste zu sein, aber { $text } ist weder ein Punkt noch ein Paar wie die anderen. { $how }
typed-drawn = Das ist eine gezeichnete Lösung, daher gelten ihre Zeichen als Punkte. Sie ist { $width } breit und { $height } hoch.
typed-drawn-dead-end = Zeile { NUMBER($line, useGrouping: 0) }: Das scheint eine gezeichnete Lösung zu sein, aber das Rohr { $text } in Spalte { NUMBER($column, useGrouping: 0) } führt ins Leere.
typed-drawn-stray = Zeile { NUMBER($line, useGrouping: 0) }: { $text } gehört nicht zu einer gezeichneten Lösung.
typed-drawn-loose = Das scheint eine gezeichnete Lösung zu sein, aber nicht jedes Rohr beginnt an einem Punkt.
typed-guess = Dieses Brett ist geraten. Die Zeile { $heading } darüber bestätigt es.
typed-chosen = Die Eingabe lässt offen: { $doubts }. Nur diese Lesart hat genau eine Lösung. Die Zeile { $heading } darüber bestätigt sie.
typed-unsolved = Dieses Brett ist geraten, und es fand sich keine Lösung, also ist es vielleicht falsch gelesen. Stimmt es, setze die Zeile { $heading } darüber. Dürfen Felder leer bleiben, setze "# fill: off".
typed-undecided = Die Eingabe lässt offen: { $doubts }. Der Löser kann das nicht entscheiden. Setze eine dieser Zeilen über das Brett: { OR($headings) }.
typed-none-solves = Keine Lesart dieser Eingabe hat eine Lösung, also ist sie wohl falsch gelesen. Nur wenn eine dieser Zeilen sie ganz beschreibt, setze sie über das Brett: { OR($headings) }.
typed-not-borne-out = Ohne das ließ sich nicht zeigen, dass das Brett genau eine Lösung hat, also ist es wohl falsch gelesen. Nur wenn das nicht zum Rätsel gehört, setze die Zeile { $heading } über das Brett.
typed-against-custom = Mit der üblichen Bedeutung der Zeichen hat dieses Brett keine Lösung, aber genau eine, wenn die Löcher etwas anderes sind. Schreibe "." für ein leeres Feld, "#" für ein Loch und "+" für eine Brücke. Wenn es so stimmt, setze die Zeile { $heading } darüber.
typed-unused = Zeile { NUMBER($line, useGrouping: 0) }: { $text } wurde nicht verwendet.
typed-stopped = Ohne das wird das Brett nicht geraten. Ist es unwichtig, setze die Zeile { $heading } über das Brett.
typed-not-so = Zeile { NUMBER($line, useGrouping: 0) }: Das Brett lässt sich nicht als { $text } lesen.
typed-doubt-size = die Größe
typed-doubt-base = die Zählung ab 0 oder 1
typed-doubt-marks = die Zeichen für Löcher
typed-doubt-order = die Reihenfolge der Zahlen
typed-doubt-form = die Form (Raster oder Liste)

## ui

ui-close = Schließen
ui-cancel = Abbruch
ui-dismiss = Schließen
ui-count-rows = Reihen
ui-fewer-rows = Weniger Reihen
ui-more-rows = Mehr Reihen
ui-count-columns = Spalten
ui-fewer-columns = Weniger Spalten
ui-more-columns = Mehr Spalten
ui-count-puzzles = Rätsel
ui-fewer-puzzles = Weniger Rätsel
ui-more-puzzles = Mehr Rätsel
ui-copied = Kopiert.
ui-copy = Kopieren
ui-copy-box = Text zum Kopieren
ui-copy-refused = Dieser Browser lässt die Seite nichts kopieren. Kopiere den Text von hier.
ui-page-failed = Seite wurde nicht geladen
ui-try-again = Noch mal

## verdict

verdict-solved = Gelöst.
verdict-solved-and = Gelöst. { $detail }
verdict-one = Das ist die einzige Lösung.
verdict-several = Es gibt mehr als eine Lösung.
verdict-unproven =
    { $limit ->
        [time] Die Suche erreichte ihr Zeitlimit
        [steps] Die Suche erreichte ihr Schrittlimit
        [memory] Der Suche ging der Speicher aus
       *[none] Die Suche endete
    }, bevor sie eine zweite Lösung ausschließen konnte.
verdict-undecided =
    { $limit ->
        [time] Die Suche erreichte ihr Zeitlimit
        [steps] Die Suche erreichte ihr Schrittlimit
        [memory] Der Suche ging der Speicher aus
       *[none] Die Suche endete
    }, bevor sie eine Lösung fand. Es kann trotzdem eine geben.
verdict-fills = Die Lösung füllt das Brett.
verdict-leaves-gaps = Die Lösung lässt einige Felder leer.
verdict-none = Es gibt keine Lösung: Die Paare lassen sich nicht alle verbinden.
verdict-none-filling = Es gibt keine Lösung: Rohre können nicht zugleich alle Paare verbinden und das Brett füllen.
verdict-none-holding =
    { $fill ->
        [false] Es gibt keine Lösung: Mit den vorgegebenen Verbindungen lassen sich nicht alle Paare verbinden.
       *[true] Es gibt keine Lösung: Mit den vorgegebenen Verbindungen können Rohre nicht zugleich alle Paare verbinden und das Brett füllen.
    }
verdict-title-none = Keine Lösung
verdict-title-undecided = Noch keine Antwort
verdict-title-unproven = Gelöst, Beweis offen
verdict-title-several = Gelöst, nicht eindeutig
verdict-title-one = Gelöst
verdict-badge-none = Keine Lösung
verdict-badge-undecided = Offen
verdict-badge-unproven = Lösbar, Eindeutigkeit offen
verdict-badge-several = Mehrere Lösungen
verdict-badge-one = Eine Lösung
verdict-badge-fills = Füllt das Brett
verdict-badge-leaves-gaps = Lässt Felder leer

## view

view-zoom-out = Verkleinern
view-zoom-fit = Ganzes Brett zeigen
view-zoom-in = Vergrößern
view-board = Brett
view-grid =
    { $name }, { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } mal { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }
view-polygons =
    { $name }, { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
view-cell = { CAP($place) }, { JOIN($contents, ", ") }
view-cell-empty = { CAP($place) }, leer
view-hole = Loch
view-bridge = Brücke
view-dot = Punkt { $pair }
view-lone = noch ohne Partner
view-pipe = Rohr { $pair }
view-piece = Rohr
view-wall = Wand { $side }
view-warp = Warp nach { $place }
view-mark-focus = schau hier
view-mark-evidence = Beleg
view-mark-wrong = als falsch markiert
view-mark-empty = noch zu füllen
view-mark-difference = je nach Lösung verschieden
view-mark-maybe = ein angenommenes Rohr
view-mark-cross = eine Seite mit „Kein Rohr“ markiert
view-mark-miscrossed = fälschlich mit „Kein Rohr“ markiert
view-mark-trial = zur Probe
view-mark-erase = ein zu löschendes Rohr
view-mark-cut = hier wird ein Rohr gekürzt

## way

way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts
way-up-left = nach links oben
way-up-right = nach rechts oben
way-down-left = nach links unten
way-down-right = nach rechts unten
way-to = { $way } zu { $place }
way-through-warp = { $way } durch den Warp
way-through-warp-to = durch den Warp zu { $place }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, " ") }
words-capitalised = { CAP($name) }
