### Japanese. Model-translated: no native speaker has reviewed it.
### Sentences are polite (です・ます, and ましょう for advice). Buttons and headings are plain nouns or verbs.
###
### board 盤面, square and cell マス, dot ドット, pair ペア, pipe パイプ (線 in the book), end 端, loose piece 断片,
### link つながり, bridge 橋, lane 通路, warp ワープ, wall 壁, hole 穴, hex 六角マス, area 領域, gap すき間,
### fill rule 全マスルール, fill off 空きマス可, one solution 唯一解, another solution 別解, no guessing 理詰め,
### hint ヒント, move 手, technique 手筋, what-if 仮定, trial 仮置き, "no pipe" mark ×印, ring 丸印, bend 曲がり角,
### run alongside itself 自身と並走する, chessboard 市松, daily 日替り, Journey 冒険, level レベル, pack パック,
### studio 工房, screenshot スクショ (in full in errors). The techniques' names are under "technique".
###
### Ways and places are bare nouns: the sentence that takes them adds the particle.

## advice

advice-solved = この盤面は完成しています。
advice-unknown = ソルバーが時間切れになったため、何が正しいか判定できません。
advice-unchecked = パイプを確かめる前に、ソルバーが時間切れになりました。
advice-bad-until = until には "idea"、"drawable"、"pipe" のいずれかを指定してください。{ $given } は使えません。
advice-step-hole = パイプは穴を通れません。
advice-step-wall = パイプは壁を通り抜けられません。
advice-step-jump = パイプはマスを飛び越せません。
advice-step-bridge = パイプは橋の上で曲がれません。
advice-step-back = パイプは来た道を引き返せません。
advice-unexplained = 短い理由では示せませんが、ここを通る解がないことはソルバーが証明しています。
advice-unexplained-together = 短い理由では示せませんが、ほかのパイプを残したままここを通る解がないことは、ソルバーが証明しています。
advice-unexplained-mark = 短い理由では示せませんが、パイプがこの×印を通ることはソルバーが証明しています。
advice-stuck-time = 理由を探すうちに制限時間に達しました。
advice-stuck-search = 手筋では次の一手が見つかりません。唯一解ですが、探索しないと求められません。
advice-stuck-several = 手筋では次の一手が見つかりません。解が複数あり、理詰めではどれかに決められません。
advice-stuck-undecided = 手筋では次の一手が見つかりません。唯一解かどうかを確かめる前に、ソルバーが時間切れになりました。
advice-from-the-solution = この手はソルバーの解から取ったものです。
advice-from-a-solution = この手は、今のパイプに合う解の1つから取ったものです。
advice-wrong-pipes =
    { $count ->
        [1] パイプが1本、{ $place }で間違っています。
       *[other] パイプが{ $count }本間違っています。最初の間違いは{ $place }です。
    }
advice-wrong-marks =
    { $count ->
        [1] { $place }の×印が間違っています。
       *[other] ×印が{ $count }個間違っています。最初の間違いは{ $place }です。
    }
advice-partly-checked = 間違いは見つかりませんでしたが、確かめられなかったパイプもあります。
advice-nothing-drawn = まだパイプが引かれていません。
advice-right = ここまではすべて合っています。
advice-solved-in = { $count }手で解けました。
advice-revealed = { $count }手は解から取ったものです。
advice-fills = この問題で全マスが埋まることはソルバーが証明済みで、手順でもそれを使っています。
advice-out-of-time =
    { $count ->
        [0] 1手も進まないうちに時間切れになりました。
       *[other] { $count }手進んだところで時間切れになりました。
    }
advice-out-of-reasons =
    { $count ->
        [0] 理詰めでは1手も進めません。
       *[other] 理詰めで進めるのは{ $count }手までです。
    }
advice-several = この盤面には解が複数あります。
advice-contradiction = どう引いても解はありません。
advice-look-again = 丸印のところをもう一度見てみましょう。
advice-other-way = 解ではこちらを通ります。

## app

app-name = Flowlink
app-tabs = メイン
app-folded-tabs = ページ
app-title = { $page } · Flowlink
app-page-start = ようこそ
app-page-solve = 解く
app-page-stuck = レベルのヒント
app-page-play = 遊ぶ
app-page-daily = 日替り
app-page-journey = 冒険
app-page-learn = 学ぶ
app-page-practice = 練習
app-page-review = 振り返り
app-page-make = 作る
app-page-guide = ガイド
app-page-ratings = 難易度
app-theme-dark = ダークテーマに切り替え
app-theme-light = ライトテーマに切り替え
app-language = 言語
app-language-offline = この言語をダウンロードできませんでした。オンラインのときにもう一度お試しください。
app-translated = 英語以外はAIモデルによる翻訳で、母語話者の確認は受けていません。
app-loading = 準備中
app-load-again = 再読み込み
app-install = インストール
app-single-file = 1ファイル版を保存
app-make = 問題を作る
app-ratings = 難易度の決め方
app-licences = ライセンス
app-notice = Flowlinkは独立したプロジェクトで、Big Duck Games LLCとの提携関係はなく、その承認も受けていません。「Flow Free」は権利者の商標です。盤面や画像がこの端末の外に送られることはなく、追跡も一切行いません。

## board

board-huge-number = 巨大な数
board-no-dots = 盤面にドットがありません。
board-bad-width = 幅は1〜{ $most }の整数にしてください。{ $given } は使えません。
board-bad-height = 高さは1〜{ $most }の整数にしてください。{ $given } は使えません。
board-too-large = 盤面が{ $width }x{ $height }あります。扱えるのは{ $most }x{ $most }までです。
board-not-object = 盤面はJSONオブジェクトにしてください。{ $given } は使えません。
board-missing-keys = 盤面に "{ JOIN($keys, "\" と \"") }" がありません。
board-not-list = "{ $key }" はリストにしてください。{ $given } は使えません。
board-not-paths = 経路は、整数の [行, 列] で表したマスのリストを並べたリストにしてください。{ $given } は使えません。
board-not-pipes = パイプは、マスのリストを並べたリストにしてください。
board-not-marks = ×印は、2マスの組を並べたリストにしてください。
board-drawn-outside = { $key }：マス { $given } は盤面の外です。
board-no-such-pair = pair は0〜{ $last }の整数にしてください。{ $given } は使えません。
board-short-path = { $key } には、両端のドットの分として2マス以上が必要です。
board-not-cell = { $key }：マスは整数の [行, 列] で表します。{ $given } は使えません。
board-outside = { $key }：マス [{ $row }, { $column }] は盤面の外です。行は0〜{ $bottom }、列は0〜{ $right }です。
board-not-link = { $key } は2マスのリストにしてください。{ $given } は使えません。
board-not-fill = "fill" は true か false にしてください。{ $given } は使えません。
board-not-hex = "hex" は "even-q" か "odd-q" にしてください。{ $given } は使えません。
board-name-count = ペアは{ $pairs }組ですが、"{ $key }" の項目は{ $count }個です。
board-not-label = { $key } は1〜{ $most }文字にしてください。{ $given } は使えません。
board-same-label = { $key }：2組のペアに同じラベル { $given } が付いています。
board-not-colour = { $key } は "#ff0000" の形にしてください。{ $given } は使えません。
board-damaged-link = この共有リンクは壊れているか、途中で切れています。
board-bridge-on-hole = { $place }の橋が穴の上にあります。
board-stray-wall = 隣り合っていない{ $one }と{ $other }の間に壁があります。
board-warp-to-itself = { $place }のワープが同じマスにつながっています。
board-warp-off-lane = { $one }から{ $other }へのワープが、橋の通路の向きと合っていません。
board-dot-on-hole = { $place }のドット{ $label }が穴の上にあります。
board-dot-on-bridge = { $place }のドット{ $label }が橋の上にあります。
board-dot-on-dot = { $place }のドット{ $label }が別のドットと重なっています。
board-no-step = パイプは{ $one }から{ $other }へは進めません。
board-not-corner = { $key }：頂点は{ NUMBER($most, useGrouping: 0) }以下の整数の [x, y] で表します。{ $given } は使えません。図を拡大縮小して整数に丸めてください。
board-many-polygons = 多角形が{ NUMBER($count, useGrouping: 0) }個あります。扱えるのは{ NUMBER($most, useGrouping: 0) }個までです。
board-corner-count = { $key } には頂点が{ $count }個あります。マスの頂点は3〜{ $most }個です。
board-many-corners = 多角形の頂点が合計{ NUMBER($count, useGrouping: 0) }個あります。扱えるのは{ NUMBER($most, useGrouping: 0) }個までです。
board-polygons-size = 多角形{ $count }個の盤面は、幅{ $count }、高さ1です。幅{ $width }、高さ{ $height }にはできません。
board-polygons-key = 多角形の盤面には "{ $key }" を指定できません。
board-cell-flat = { $cell }番のマスに面積がありません。一直線上にない3つの頂点が必要です。
board-cell-tangled = { $cell }番のマスの輪郭が自身と交差または接触しています。頂点は周に沿った順に並べてください。
board-cell-thin = { $cell }番のマスは細すぎてドットが入りません。
board-cell-small = { $cell }番のマスはほかより小さすぎてドットが入りません。
board-overlap = { $cell }番と{ $other }番のマスが重なっています。
board-near-miss = { $cell }番のマスの頂点 { $corner } が、{ $other }番のマスの輪郭上かそのすぐ近くにあります。接するマスには同じ頂点を指定してください。

## book

book-title = Flowlinkパズル集
book-one-tier = { $tier } 全{ NUMBER($count, useGrouping: 0) }問
book-many-tiers = { $easiest }から{ $hardest }まで 全{ NUMBER($count, useGrouping: 0) }問
book-how-to-play = ルール
book-solutions = 解答
book-all-puzzles = 問題
book-notes = メモ
book-puzzle = 第{ NUMBER($first, useGrouping: 0) }問
book-puzzles = 第{ NUMBER($first, useGrouping: 0) }〜{ NUMBER($last, useGrouping: 0) }問
book-page = { NUMBER($page, useGrouping: 0) }ページ
book-page-title = { NUMBER($page, useGrouping: 0) }ページ
book-caption = { $tier } · { $size }
book-caption-short = { $tier }
book-size = { $width }×{ $height }
book-rule-colour = 同じ色のドットどうしを1本の線でつなぎます。線は、辺で接するマスからマスへ引きます。
book-rule-numbers = 同じ数字どうしを1本の線でつなぎます。線は、辺で接するマスからマスへ引きます。
book-rule-apart = 線は枝分かれせず、1つのマスに2本は入りません。
book-rule-apart-but-bridges = 線は枝分かれせず、橋を除いて1つのマスに2本は入りません。
book-rule-fill = すべてのマスを使います。
book-rule-fill-mostly = すべてのマスを使います。ただし、*印の問題では空きマスが残ってもかまいません。
book-rule-no-fill = 線の通らないマスがあってもかまいません。
book-rule-walls = 太線（壁や穴のふち）を横切ってはいけません。
book-rule-bridges = 2本の手すりがあるマスは橋です。線はその上か下をまっすぐ通り、曲がれません。
book-rule-bridges-filled = 2本の手すりがあるマスは橋です。線はその上か下をまっすぐ通り、曲がれません。すべてのマスを使う問題では、橋の通路もすべて使います。
book-rule-warps = 矢印から出た線は、同じ行や列の反対側の矢印、または同じ小さな数字の付いた矢印から戻ってきます。
book-rule-corners = どんな形でも、角だけで接するマスは隣どうしではありません。
book-rule-unique = どの問題も答えは1通りです。
book-unfit-impossible = { $board }は解がないため、除外しました。
book-unfit-ambiguous = { $board }は解が複数あるため、除外しました。
book-unfit-unproven = { $board }は時間内に唯一解と証明できなかったため、除外しました。
book-unfit-late = { $board }は時間内に難易度を測れなかったため、除外しました。
book-repeated = { $board }は{ $first }と同じ問題のため、除外しました。
book-empty = 本に載せる盤面がありません。
book-long-title = タイトルが{ NUMBER($count, useGrouping: 0) }文字あります。上限は{ $most }文字です。
book-long-author = 著者名が{ NUMBER($count, useGrouping: 0) }文字あります。上限は{ $most }文字です。
book-long-copyright = 奥付が{ NUMBER($count, useGrouping: 0) }文字あります。上限は{ $most }文字です。
book-tall-copyright = 奥付の行数が多すぎて、ページに収まりません。
book-bad-page = 用紙には { $names }、または 6x9in や 170x240mm のような寸法を指定してください。{ $given } は使えません。
book-bad-page-size = 用紙の各辺は100〜1200 mm（4〜47インチ）にしてください。{ $given } は使えません。
book-cramped = 最小のマスは幅{ NUMBER($mm, minimumFractionDigits: 1) } mmです。用紙を大きくするか、1ページの問題数を減らすと余裕ができます。
book-small-type = 最小の文字は{ NUMBER($points, minimumFractionDigits: 1) } ptですが、オンデマンド印刷には7 pt必要です。用紙を大きくすると余裕ができます。
book-thin = この本は{ $count }ページですが、オンデマンド印刷には{ $least }ページ必要です。製本するには問題を追加してください。
book-bad-font = フォント { $file } は使えません。TrueTypeファイルが必要です。（{ $cause }）
book-needs-shaping = 「{ $text }」は { $code } を含むため、このPDFでは組めません。続け書きの文字や右から左に書く文字にはブラウザが必要です。サイトの「作る」ページなら、どの文字でも本を印刷できます。
book-no-letter = 「{ $text }」に必要な「{ $letter }」（{ $code }）を含むフォントが見つかりません。この文字を含むTrueTypeフォントを --font FILE.ttf（Pythonでは font=）で指定してください。たとえば日本語ならIPAexGothic、中国語ならWenQuanYi Micro Heiです。Noto Sans CJKはTrueTypeではありません。
book-refused = 盤面{ NUMBER($number, useGrouping: 0) }：{ $problem }
book-refused-named = 盤面{ NUMBER($number, useGrouping: 0) }（{ $name }）：{ $problem }

## certificate

certificate-rating = { $tier } · { $score }/100
certificate-rating-technique = { $tier }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { $tier }<spare> · { $score }/100</spare> · 基本のみ
certificate-unique = 唯一解
certificate-unique-fair = <spare>唯一解 · </spare>理詰め
certificate-impossible = 解なし
certificate-several = 別解あり
certificate-none = 保証なし
certificate-checking = 盤面を確認中…
certificate-title = この盤面について
certificate-score = { $tier }：100点中{ $score }点
certificate-score-why = この盤面を測定し、同じサイズの盤面と比べた値です。<link>難易度の決め方</link>
certificate-unique-why = 別解がないことを全探索で証明済みです。
certificate-unique-why-no-fill = 別解がないことを全探索で証明済みです。空きマスを認めても別解はありません。
certificate-fair = 理詰めで解けます
certificate-fair-why = どの手も手筋で決まり、長い仮定はいりません。ヒントで1手ずつ確かめられます。
certificate-what-if = 長い仮定が必要
certificate-what-if-why = どこかで1手を仮定し、しばらく先まで読む必要があります。
certificate-trial = 試行錯誤が必要かも
certificate-trial-why = ヒントで使う手筋だけでは、この盤面は解き切れません。
certificate-basic = 基本の手筋で解けます
certificate-basic-why = 難易度は、迷いやすい道の数で決まります。高度な手筋が必要な手はありません。
certificate-hardest = 最も難しい手筋：{ $technique }
certificate-hardest-why = { $idea }<link>レッスンを受ける</link>
certificate-not = 保証なし
certificate-checking-why = この盤面はまだ確認中です。
certificate-failed-why = この盤面は確認できませんでした。{ $reason }
certificate-doubt = 誤りと思われる点があれば、レポートをコピーしてサイトの運営者に送ってください。レポートには盤面とあなたのパイプが含まれます。
certificate-copy = レポートをコピー
certificate-copied = レポートをコピーしました。
certificate-report =
    Flowlink 保証内容のレポート
    盤面：{ $board }
    表示された内容：{ $claimed }
    自分のパイプ：{ $pipes }
    ブラウザ：{ $browser }
    誤りと思われる点：

## coach

coach-unit-square = マス
coach-unit-cell = マス
coach-pair = { $colour }
coach-pair-with-label = { $colour }{ $label }
coach-pair-by-label = パイプ{ $label }
coach-a-pipe = パイプ
coach-the-pipe = パイプ
coach-this-pipe = このパイプ
coach-pipe-through = { $square }を通るパイプ
coach-end = { $pair }のこの端
coach-end-at = { $place }の{ $pair }
coach-loose-end = この断片の端
coach-loose-end-at = { $place }の断片の端
coach-square-this = この{ $unit }
coach-square-marked = 印の{ $unit }
coach-square-each = 印の各{ $unit }
coach-square-faulty = 「!」の{ $unit }
coach-square-shaded = 色のついた{ $unit }
coach-square-ring = 赤い丸印のマス
coach-square-corner = この角
coach-square-at = { $place }の{ $unit }
coach-area = 色のついた領域
coach-area-at = { $place }付近の{ $count }{ $unit }
coach-obstacle-colour = 違う色
coach-obstacle-loop = ループ
coach-obstacle-dead-end = 行き止まり
coach-obstacle-mark = 自分で付けた×印
coach-obstacle-taken = ほかのパイプが使う{ $unit }
coach-look = { $spot }に注目しましょう。
coach-wait = { $pair }はまだ後回しです。
coach-one-way = { $end }が進める道は1つだけです。
coach-one-way-left = { $end }が進める道は1つだけです。ほかの道は{ OR($obstacles) }に阻まれます。
coach-one-way-each = 丸印の端は、どれも進める道が1つだけです。
coach-corner = { $square }も埋める必要があります。通れる辺は2つだけなので、パイプはその両方を通ります。
coach-bridge = 橋の通路はすべて埋める必要があり、橋の上では曲がれません。
coach-bridge-at = { $place }の橋は通路をすべて埋める必要があり、橋の上では曲がれません。
coach-nook = { $square }は通れる辺が残り2つなので、{ $pipe }が埋めるしかありません。
coach-touches = { $end }はもう一方の端と隣り合っています。パイプは自身と並走しないので、ここでつながります。
coach-touches-soon = { $end }はすぐにもう一方の端と隣り合います。パイプは自身と並走しないので、そこでつながります。
coach-bends-too = { $square }では必ず曲がります。その内側の{ $unit }は、つなぐとUターンになるため、同じように曲がります。
coach-other-sides = { $square }は、隣のパイプにつなぐとUターンになるため、残りの2辺を使います。
coach-hug = { $pair }の両端は同じ壁（パイプも壁とみなします）に接し、間にほかの端がありません。遠回りすると{ $unit }を囲い込むので、ほぼ必ず壁沿いに進みます。
coach-suppose = { $pipe }がこちらへ進むとします。
coach-suppose-bend = { $pipe }がこう曲がるとします。
coach-suppose-ways = { $pipe }が{ JOIN($ways, "と") }へ進むとします。
coach-suppose-unused = ここをパイプが通らないとします。
coach-suppose-unused-at = { $place }から{ JOIN($ways, "と") }へはパイプが通らないとします。
coach-suppose-as-drawn = パイプを今のまま残すとします。
coach-further = さらに先を見ましょう。
coach-forces =
    { $count ->
        [1] すると次の1手が決まります。
       *[other] すると続く数手が決まります。
    }
coach-forces-bend = すると曲がるしかなくなります。
coach-forces-bends = すると曲がり角が斜めに連なります。
coach-runs-into = その先は{ $obstacle }に阻まれます。
coach-alongside = これでは自身と並走してしまいます。
coach-u-turn = これでは自身と並走してしまうので、残る道は1つです。
coach-alongside-shown = これでは、赤い{ $unit }が接するところで自身と並走してしまいます。
coach-loop = これではループができてしまいます。
coach-clash = これでは違う色がつながってしまいます。
coach-stuck = これではパイプが行き詰まります。
coach-no-way-through =
    { $but ->
        [u-turn] { $square }は、Uターンしないと通れなくなります。
        [loop] { $square }は、ループを作らないと通れなくなります。
       *[none] { $square }を通れなくなります。
    }
coach-no-way-out =
    { $but ->
        [u-turn] { $pipe }は、Uターンしないと{ $square }から出られなくなります。
        [loop] { $pipe }は、ループを作らないと{ $square }から出られなくなります。
       *[none] { $pipe }は{ $square }から出られなくなります。
    }
coach-no-dot-one-way =
    { $clash ->
        [true] { $square }に残る唯一の通り方では、違う色がつながります。そこがドットでない限り成り立ちません。
       *[false] { $square }に残る唯一の通り方では、Uターンになります。そこがドットでない限り成り立ちません。
    }
coach-no-dot-no-way =
    { $clash ->
        [true] { $square }を通ると、Uターンするかほかの色にぶつかります。そこがドットでない限り成り立ちません。
       *[false] { $square }を通ると、曲がり角の内側でUターンします。そこがドットでない限り成り立ちません。
    }
coach-no-dot-nested =
    { $clash ->
        [true] 曲がり角が斜めに連なり、最後は{ $square }で違う色がつながります。そこがドットでない限り成り立ちません。
       *[false] 曲がり角が斜めに連なり、最後は{ $square }で曲がる余地がなくなります。そこがドットでない限り成り立ちません。
    }
coach-cut-off = { $pair }の両端が分断されてしまいます。
coach-sealed = { $area }が孤立し、出入りできるペアがなくなります。
coach-sealed-odd = { $area }の中の端が奇数個（{ $count }個）になります。端は2つずつつながるので、1つ余ります。
coach-sealed-twice = { $pair }でしか埋められない領域が、離れて2つできてしまいます。
coach-sealed-pocket = { $area }の出入口が1つだけになり、入ったパイプが出られません。
coach-sealed-one-way = { $area }は、入れても出られなくなります。{ $pairs }はそこを通るともう一方の端に届かないからです。
coach-chokepoint = { JOIN($pairs, "と") }が{ $square }を取り合ってしまいます。
coach-cross = 金色のふちに端が交互に並ぶので、{ JOIN($pairs, "と") }が交差してしまいます。
coach-cross-spoken = 空き領域のふちに端が交互に並ぶので、{ JOIN($pairs, "と") }が交差してしまいます。
coach-gap = 幅{ $width }{ $unit }のすき間に、{ $count }組のペアを通すことになってしまいます。
coach-gap-at = { $place }にある幅{ $width }{ $unit }のすき間に、{ $count }組のペアを通すことになってしまいます。
coach-shades = パイプは明暗を交互に通りますが、{ $area }では明るい{ $unit }が{ $light }、暗いほうが{ $dark }となり、数が合いません（端は半分と数えます）。
coach-all-fail = 示した道はどれも破綻します。
coach-all-fail-spoken = ほかの道はどれも破綻します。
coach-all-lack-dots = { $pipe }がほかの道へ進むと、どれも曲がり角が斜めに連なり、それを止めるドットがありません。
coach-no-choice = よって、{ $pipe }の道は1つに決まります。
coach-then-same = この先も同じことが言えます。
coach-then-repeats = あとは同じ考え方の繰り返しです。
coach-then-more = 正しい道を選ぶと、続きも決まります。
coach-then-forced = その先も必然的に決まります。
coach-draw-along = { $pair }を壁沿いに引きましょう。
coach-finish = { $pairs }をつなぎましょう。
coach-extend = { $pairs }を伸ばしましょう。
coach-extend-and-draw =
    { $count ->
        [1] { $pairs }を伸ばし、この断片も引きましょう。
       *[other] { $pairs }を伸ばし、これらの断片も引きましょう。
    }
coach-draw =
    { $count ->
        [1] この断片を引きましょう。色はあとで決まります。
       *[other] これらの断片を引きましょう。色はあとで決まります。
    }
coach-leg = { $way }へ{ $count }マス
coach-route = { $place }から、{ $pipe }を{ $last }進めます。
coach-route-turning = { $place }から、{ $pipe }を{ JOIN($legs, "、") }、{ $last }進めます。
coach-note-fill = この問題で全マスが埋まることは、ソルバーが証明済みです。
coach-note-tight = この問題に自身と並走するパイプがないことは、ソルバーが証明済みです。
coach-note-fill-tight = この問題で全マスが埋まり、自身と並走するパイプがないことは、ソルバーが証明済みです。
coach-note-thumb = 証明ではなく経験則です。ここで成り立つことはソルバーが確認済みです。
coach-wrong = { $pipe }はここで間違っています。
coach-wrong-at = { $pipe }は{ $place }で間違っています。
coach-take-back = { $pipe }をここまで戻しましょう。
coach-take-back-to = { $pipe }を{ $place }まで戻しましょう。
coach-wrong-from-here = ソルバーによると、ここから先が間違いです。
coach-goes-elsewhere = { $square }を通るパイプは、すでに別の方向へ進んでいます。
coach-mark-wrong = この×印は間違いです。
coach-mark-wrong-at = { $place }の×印は間違いです。
coach-mark-crossed = この×印の上をパイプが通っていて、正しいのはパイプのほうです。
coach-mark-remove = ×印を消しましょう。
coach-mark-remove-at = { $place }と{ $other }の間の×印を消しましょう。

## colour

colour-red = 赤
colour-green = 緑
colour-blue = 青
colour-yellow = 黄色
colour-orange = オレンジ
colour-cyan = 水色
colour-magenta = マゼンタ
colour-maroon = えんじ色
colour-purple = 紫
colour-white = 白
colour-grey = 灰色
colour-lime = 黄緑
colour-tan = ベージュ
colour-dark-blue = 紺
colour-teal = 青緑
colour-pink = ピンク
colour-brown = 茶色
colour-olive = オリーブ
colour-cream = クリーム色
colour-light-green = 薄緑
colour-light-blue = 薄青
colour-lilac = 薄紫

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, 空きマス可)
command-another = 別解:
command-try-no-fill = ナンバーリンクのように空きマスを認めれば、ペアをつなげます。--no-fill を試してください。
command-still-proving = 解けました。引き続き別解を探しています。--first で省略、--timeout で時間を制限できます。
command-cases = 除外済みの場合
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }、未証明] { $text }
    }
command-stage-where = 場所:
command-stage-why = 理由:
command-stage-move = 一手:
command-pair = { $label }は{ NUMBER($one, useGrouping: 0) }番と{ NUMBER($other, useGrouping: 0) }番のマスをつなぎます
command-pipe = { $label }は{ NUMBER($one, useGrouping: 0) }番と{ NUMBER($other, useGrouping: 0) }番のマスをつなぎます：{ $cells }
command-walls = 壁：{ $walls }
command-book = { $file }：全{ NUMBER($count, useGrouping: 0) }問、{ NUMBER($pages, useGrouping: 0) }ページ

## compare

compare-title = エンジン比較
compare-goal = 目標
compare-prove = 証明
compare-solve = 解くだけ
compare-limits = エンジンごとの制限時間
compare-limit = { $seconds }秒
compare-cancel = 中止
compare-again = 再実行
compare-python = Pythonを読み込み中
compare-now-loading = { $engine }を読み込み中…
compare-now-running = { $engine }を実行中…
compare-scales = 棒は対数目盛です。ステップの数え方はエンジンごとに異なります。
compare-scales-and-load = 棒は対数目盛です。ステップの数え方はエンジンごとに異なります。最初にPythonの読み込みで{ $time }かかりました。
compare-about-core = 走査と証明（C）
compare-about-grow = 候補の少ない順（C）
compare-about-pysat = SAT（CaDiCaL）
compare-about-cdcl = SAT（Pythonのみ）
compare-about-astar = 短いパイプ優先（Python）
compare-solving = 求解
compare-steps = ステップ
compare-loading = 読み込み
compare-state-waiting = 待機中
compare-state-loading = 読込中
compare-state-running = 実行中
compare-state-cancelled = 中止
compare-failed = 実行できず
compare-solved = 解あり
compare-spent-core = { $figure }ティック
compare-spent-grow = { $figure }ティック
compare-spent-pysat = 矛盾{ $figure }回
compare-spent-cdcl = 矛盾{ $figure }回
compare-spent-astar = 経路{ $figure }本
compare-under-ms = <{ $ms } ms
compare-ms = { $ms } ms
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }秒
compare-cancelled = 中止しました。
compare-parity = 市松チェックでこの盤面は埋められないとわかったため、どのエンジンも探索せずに済みました。
compare-disagree = エンジンの結果が一致しません。Flowlinkの不具合ですので、この盤面を報告してください。
compare-none = 完了したエンジンはありません。
compare-one = { $engine }だけが{ $time }で完了しました。
compare-some = { $total }個中{ $count }個のエンジンが完了し、結果は一致しました。最速は{ $engine }の{ $time }です。
compare-all = { $total }個のエンジンがすべて完了し、結果は一致しました。最速は{ $engine }の{ $time }です。

## daily

daily-track-gentle = 気軽
daily-track-classic = 定番
daily-track-variant = 変種
daily-track-label = 日替り
daily-choose = { $track }：日替り問題を選ぶ
daily-today = 今日の問題
daily-todays = 今日の問題
daily-of-year = 日替り · { $year }
daily-countdown =
    { $hours ->
        [0] 次まで{ $minutes }分
       *[other] 次まで約{ $hours }時間
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } { $kind }あり
daily-basic = { $board }、基本のみ
daily-streak-label = 連続{ $count }日。カレンダー
daily-next-today = 次：今日の問題
daily-next-gentle = 次：気軽
daily-next-classic = 次：定番
daily-next-variant = 次：変種
daily-next-free = 次：フリー
daily-changed = 日付が変わり、日替り問題も新しくなりました。
daily-play-it = 遊ぶ
daily-play-today = 今日の問題へ
daily-no-track = 該当する問題なし
daily-no-track-why = 「{ $asked }」というコースはありません。{ JOIN($tracks, "、") }から選んでください。
daily-not-yet = まだ問題がありません
daily-opens = { $date }に公開されます。
daily-not-a-date = 「{ $asked }」は { $example } のような日付ではありません。
daily-par = 目安タイム：{ $par }
daily-par-under = 目安タイム{ $par }を切りました
daily-par-short = 目安 { $par }
daily-par-about = 目安タイムは、プレイヤーの記録ではなく、解くのに必要な推理の量から見積もっています。
daily-with-par = { $board } · 目安 { $par }
daily-beat-short = 目標 { $theirs }
daily-beat =
    { $hints ->
        [0] 友達はこれを{ $theirs }で解きました。勝てますか？
       *[other] 友達はこれをヒント{ $hints }回、{ $theirs }で解きました。勝てますか？
    }
daily-beat-ahead = { $yours }で、友達の{ $theirs }に勝ちました
daily-beat-level = { $theirs }で友達と引き分けです
daily-beat-behind = { $yours }で、友達の{ $theirs }には届きませんでした
daily-beat-void = 友達のタイムは{ $theirs }でした
daily-result = 結果
daily-result-save = 画像保存
daily-result-copy = 文をコピー
daily-result-send = 送信
daily-share-beat = このタイムに挑戦：{ $link }
daily-share = 共有
daily-share-title =
    { $track ->
        [gentle] Flowlink 日替り（気軽） { $date }
        [variant] Flowlink 日替り（変種） { $date }
       *[classic] Flowlink 日替り { $date }
    }
daily-share-perfect = { $size } { $tier } · ⭐ パーフェクト
daily-share-solved = { $size } { $tier } · ✅ クリア
daily-share-run = 🔥 { $count }日連続
daily-share-copied = 結果をコピーしました。ネタバレは含みません。
daily-calendar = カレンダー
daily-calendar-gentle = 日替り（気軽）
daily-calendar-classic = 日替り（定番）
daily-calendar-variant = 日替り（変種）
daily-earlier = 前の月
daily-later = 次の月
daily-current = 連続
daily-longest = 最長連続
daily-solved = クリア
daily-day = { $date }、{ $mark }
daily-day-late = { $date }、後日{ $mark }
daily-rule = 連続記録に数えるのは、解答を見ずにその日のうちに解いた問題です。
daily-about-gentle = 1〜2分で解ける小さな問題です。
daily-about-classic = 月曜がいちばん小さく、日曜がいちばん大きくなります。
daily-about-variant = 橋、壁、ワープ、穴、六角マスが順番に登場します。
daily-times = タイム
daily-times-none =
    { $track ->
        [gentle] 日替り（気軽）を解くと、タイムがここに残ります。
        [variant] 日替り（変種）を解くと、タイムがここに残ります。
       *[classic] 日替り（定番）を解くと、タイムがここに残ります。
    }
daily-times-best = 最速
daily-times-typical = ふだん
daily-times-hollow = 白抜きの棒は手助けを使ったゲームで、記録にはなりません。

## diagnosis

diagnosis-undecided = 時間内に解は見つかりませんでしたが、ある可能性はあります。
diagnosis-one =
    { $exact ->
        [false] 解は少なくとも1つあります。
       *[true] 解はちょうど1つです。
    }
diagnosis-several =
    { $exact ->
        [false] 解は少なくとも{ $count }通りあり、すべてに共通するつながりは{ $links }です。
       *[true] 解はちょうど{ $count }通りあり、すべてに共通するつながりは{ $links }です。
    }
diagnosis-links = { NUMBER($count, useGrouping: 0) }か所
diagnosis-links-at-least = { NUMBER($count, useGrouping: 0) }か所以上
diagnosis-only-fill = ペアはすべてつなげますが、全マスは埋められません。
diagnosis-no-cause = 解はありません。原因がわかる前に時間切れになりました。
diagnosis-all-clash =
    { $count ->
        [1] { $labels }はつなげません。
        [2] { $labels }の両方をつなぐことはできません。
       *[other] { $labels }のすべてをつなぐことはできません。
    }
diagnosis-some-clash =
    { $count ->
        [1] ほかのペアを取り除いても、{ $labels }はつなげません。
        [2] ほかのペアを取り除いても、{ $labels }の両方をつなぐことはできません。
       *[other] ほかのペアを取り除いても、{ $labels }のすべてをつなぐことはできません。
    }
diagnosis-maybe-fewer = 時間切れのため、原因のペアはもっと少ない可能性があります。

## edit

edit-prompt-dot =
    { $placed ->
        [0] { $name }を置く2マスをタップ。
        [1] { $name }のもう一方をタップ。
       *[2] { $name }の移動先をタップ。
    }
edit-prompt-pipe = ドラッグで引くと、両端がドットになります。
edit-prompt-hole = タップでマスを抜いたり戻したりできます。
edit-prompt-wall = マスの境界線か、その両側のマスをタップ。
edit-prompt-bridge = パイプが交差できるマスをタップ。
edit-prompt-warp = 盤面のふちか、つなぐ2マスをタップ。
edit-pending-wall = 次に、壁の向こうのマスをタップ。
edit-pending-warp = 次に、ワープの出口をタップ。
edit-lacks-bridge = この形の盤面には橋を置けません。
edit-lacks-warp = この形の盤面にはワープを置けません。
edit-blocked-dot-by-hole = 穴にはドットを置けません。
edit-blocked-dot-by-bridge = 橋にはドットを置けません。
edit-blocked-hole-by-dot = ドットのマスは穴にできません。先にドットを消してください。
edit-blocked-hole-by-bridge = 橋のマスは穴にできません。先に橋を消してください。
edit-blocked-hole-by-warp = ワープのマスは穴にできません。先にワープを消してください。
edit-blocked-bridge-by-dot = ドットには橋を置けません。先にドットを消してください。
edit-blocked-bridge-by-warp = ワープには橋を置けません。先にワープを消してください。
edit-is-hole = そのマスは穴です。
edit-wall-apart = 壁は隣り合う2マスの間に置きます。
edit-warp-touching = その2マスはすでに隣り合っています。
edit-warp-askew = ワープは橋の通路の向きに合わせてください。
edit-no-dots = まだドットがありません。色ごとに2マスをタップしてください。
edit-lone-dot = { $place }の{ $name }に相手がありません。
edit-lone-dots = { AND($names) }に相手がありません。
edit-lone-more = ほか{ $count }個
edit-aside = { AND($things) }が入りきりません。元に戻せばすべて復元されます。
edit-aside-dots = ドット{ $count }個
edit-aside-holes = 穴{ $count }個
edit-aside-walls = 壁{ $count }枚
edit-aside-bridges = 橋{ $count }個
edit-aside-warps = ワープ{ $count }個
edit-aside-pipes = パイプの一部
edit-colour = 色
edit-swatch =
    { $placed ->
        [0] { $name }、未配置
        [1] { $name }、1つ配置済み
       *[2] { $name }、両方配置済み
    }
edit-tool = ツール
edit-tool-dot = ドット
edit-tool-pipe = パイプ
edit-tool-hole = 穴
edit-tool-wall = 壁
edit-tool-bridge = 橋
edit-tool-warp = ワープ
edit-fill = 全マス必須
edit-shape = { $size }：サイズと形
edit-undo = 戻す
edit-redo = 進む
edit-checking = 確認中…
edit-check-failed = 確認できませんでした
edit-more = その他
edit-menu = 盤面
edit-menu-open = 開く
edit-menu-open-hint = 文字の盤面やリンクを貼る、ファイルを選ぶ
edit-menu-recent = 最近の盤面
edit-menu-recent-hint = 前回の続きから
edit-menu-examples = 例題
edit-menu-examples-hint = 種類ごとに1問ずつ
edit-menu-share = 共有
edit-menu-share-hint = リンク、埋め込み、ファイル、印刷
edit-menu-play = この盤面で遊ぶ
edit-menu-play-hint = 自分でパイプを引く
edit-menu-explain = 解説
edit-menu-explain-hint = 解き筋を1手ずつたどる
edit-menu-compare = 比較
edit-menu-compare-hint = この盤面を全エンジンで解く
edit-menu-make = 問題を作る
edit-menu-make-hint = 作図、唯一解化、本の印刷
edit-menu-settings = 設定
edit-menu-settings-hint = エンジン、制限、市松模様、自動確認
edit-menu-clear = 消去
edit-menu-clear-hint = パイプを消す（なければすべて消す）
edit-cleared = 盤面を消去しました。「戻す」で復元できます。
edit-cleared-pipes = パイプを消去しました。ドットはそのままです。

## embed

embed-open = Flowlinkで開く
embed-no-puzzle = 問題が指定されていません。
embed-reading = 問題を読み込み中…
embed-solving = 解いています…
embed-show = 表示
embed-puzzle = 問題
embed-solution = 解答
embed-one-solution = 解の1つ
embed-another = 別解

## engine

engine-absent = このFlowlinkには{ $engine }エンジンが含まれていません。
engine-failed =
    { $started ->
        [false] { $engine }エンジンを起動できませんでした。
       *[true] { $engine }エンジンでエラーが起きました。
    }
engine-failed-because =
    { $started ->
        [false] { $engine }エンジンを起動できませんでした（{ $cause }）。
       *[true] { $engine }エンジンでエラーが起きました（{ $cause }）。
    }

## fault

fault-path-count = ペア{ $pairs }組に対して、経路が{ $paths }本あります。
fault-not-joined = { $label }の経路は2つのドットをつないでいません。
fault-off-board = { $label }の経路は{ $place }で盤面の外に出ています。
fault-jump = { $label }の経路は{ $one }から{ $other }へ飛んでいます。
fault-wall = { $label }の経路は{ $place }で壁を通り抜けています。
fault-turn = { $label }の経路は{ $place }の橋で曲がっています。
fault-used-twice = { $place }のマスが2回使われています。
fault-gap = 盤面が埋まっていません。最初の空きマスは{ $place }です。

## files

files-drop = 盤面やスクショをドロップ
files-open-title = 盤面を開く
files-open = 開く
files-pick = ファイルやスクショを選択
files-or-drop = またはここにドロップ
files-box = 盤面のテキストまたはリンク
files-paste = リンク、JSON、文字の盤面を貼り付け：
files-help = 英字や数字で書いた盤面、CSV、JSON、puzz.link、Penpa+、pzprv3、Janko、ADC、ゲームのレベルパックを読み込めます。データは端末の外に送られません。
files-reading = 読込中
files-rule = 全マスルール
files-own-rule = 形式に従う
files-fill = 全マスを埋める
files-no-fill = 空きマス可
files-summary = { $size }、ペア{ $count }組
files-is-this = この盤面ですか？
files-other-readings = それとも、このどれかですか？
files-nth-reading = 候補{ $number }
files-pick-reading = 目的の盤面があれば選んでください。
files-are-these = これらの盤面ですか？
files-guessed = テキストから推測した盤面です。選ぶと詳しく確認できます。
files-leave-out = 除外する
files-pasted = 貼り付けた盤面
files-choose = 盤面が{ $count }個あります。1つ選んでください。
files-not-a-board = 盤面以外
files-earlier = 前の盤面
files-later = 次の盤面
files-first = 表示する最初の盤面
files-range = <first/>〜{ NUMBER($last, useGrouping: 0) } / { $total }
files-range-of-many = <first/>〜{ NUMBER($last, useGrouping: 0) } / 多数
files-gone = 「{ $name }」はこのブラウザに残っていません。開き直してください。
files-share-title = この盤面を共有
files-way = 共有方法
files-tab-link = リンク
files-tab-download = ファイル
files-tab-print = 印刷
files-link = リンク
files-mode = 開き方
files-mode-play = 遊ぶ
files-mode-solve = 解答付き
files-mode-edit = 編集画面
files-link-whole = 内容はすべてリンク自体に入っています。アップロードはしません。
files-link-long = このリンクは{ $count }文字あり、アプリによっては途中で切れます。
files-link-local = このFlowlinkは端末内にあるため、相手は自分のFlowlinkにリンクを貼り付けて開きます。
files-copy-link = リンクをコピー
files-link-copied = リンクをコピーしました。
files-copy-embed = 埋め込みをコピー
files-embed-copied = 埋め込みコードをコピーしました。
files-send = 送信
files-format = 形式
files-json = JSON
files-text = 文字の盤面
files-puzzlink = puzz.linkのURL
files-puzzlink-visit = puzz.linkで開く
files-penpa = Penpa+のリンク
files-penpa-visit = Penpa+で開く
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = SVG画像
files-png = PNG画像
files-with-solution = 解答を含める
files-writing = 作成中
files-image = 保存される盤面
files-content = ファイルの内容
files-copy = コピー
files-download = 保存
files-no-png = このブラウザではPNGを作れません。SVGでも同じ画像を保存できます。
files-print = 印刷
files-print-solution = 解答も印刷
files-own-page = 別のページに印刷
files-print-fill = ペアをすべてつなぎ、全マスを埋めましょう。
files-print-no-fill = ペアをすべてつなぎましょう。空きマスが残ってもかまいません。
files-solution = 解答

## format

format-on-line = { NUMBER($line, useGrouping: 0) }行目：{ $problem }
format-how = "R..R" のように1行ずつ入力し、空きマスは "." にしてください。
format-several = このテキストには、この盤面以外のものも含まれています。1つずつ渡してください。
format-empty = 入力が空で、盤面がありません。
format-none-found = 盤面が見つかりません。{ NUMBER($line, useGrouping: 0) }行目：{ $problem }
format-unknown = { $text } は、対応するどの形式の盤面でもありません。{ $how }
format-unknown-link = { $text } は、puzz.link、pzv.jp、カンペン、Penpa+、Flowlinkのリンクではありません。リンク先のダウンロードは行いません。
format-too-long = 入力が、一度に読める上限の{ $megabytes } MBを超えています。
format-binary = テキストでも、読み込める種類の画像でもありません。
format-zip = これは表計算、文書、またはzipのファイルです。盤面をCSVかプレーンテキストで保存してください。
format-office = これはOfficeのファイルです。盤面をCSVかプレーンテキストで保存してください。
format-rtf = これはリッチテキスト（RTF）です。盤面をプレーンテキストで保存してください。
format-pdf = これはPDFです。代わりに盤面のスクリーンショットを撮ってください。
format-gzip = このファイルはgzipで圧縮されています。先に展開してください。
format-web-page = これはウェブページか図で、問題のデータがありません。スクリーンショットを試してください。
format-more = ほか{ NUMBER($count, useGrouping: 0) }件
format-once = { $label } が1つしかありません：{ $place }。
format-once-on-line = { $label } が1つしかありません：{ $place }（入力の{ NUMBER($line, useGrouping: 0) }行目）。
format-often = { $label } が{ NUMBER($count, useGrouping: 0) }個あります：{ $rows }行（{ $columns }列）。
format-often-on-lines = { $label } が{ NUMBER($count, useGrouping: 0) }個あります：{ $rows }行（{ $columns }列、入力の{ $lines }行目）。
format-unpaired = ペアになっていないラベルは全部で{ NUMBER($count, useGrouping: 0) }個です。
format-two-dots = 各ラベルにはドットがちょうど2つ必要です。
format-json-unused = キー { $text } は不明で、盤面を変えるものかもしれません。形は "holes"、"walls"、"bridges"、"warps"、"hex" で指定し、ほかのデータは "meta" に入れてください。
format-json-open-array = JSONの配列が閉じていません。入力が途中で切れている可能性があります。
format-json-open = { NUMBER($line, useGrouping: 0) }行目：ここから始まるJSONが閉じていません。
format-json-deep = JSONの入れ子が{ $most }段を超えています。そのような盤面はありません。
format-json-large = JSONの値の1つが、最大の盤面（100x100）よりはるかに大きくなっています。
format-json-number = 数千桁の数値があります。
format-json-invalid = { NUMBER($line, useGrouping: 0) }行目、{ NUMBER($column, useGrouping: 0) }文字目：正しいJSONではありません。{ $text } の位置で { $reason }。
format-json-quotes = JSONで使える引用符は半角の二重引用符（"）だけです。
format-json-comma = JSONでは最後の項目の後にカンマを置けません。
format-damaged-link = この共有リンクは壊れているか、途中で切れています。リンク全体をコピーし直してください。
format-newer-link = この共有リンクは新しいバージョンのFlowlinkで作られています。開くには更新してください。
format-penpa-damaged = このPenpa+のリンクは壊れているか、途中で切れています。リンク全体をコピーし直してください。
format-penpa-grid = このPenpa+のリンクは { $text } の盤面です。読み込めるのは正方形のマスだけです。
format-penpa-shaded = 黒マスは穴として読みました。
format-penpa-marks = このPenpa+の図には読み込まなかった記号があるため、通常とルールが異なる可能性があります。
format-penpa-rules = この問題には独自のルールが書かれています。通常のルール（空きマス可）で読みました。
format-penpa-filled = この問題には独自のルールが書かれています。通常のルール（全マスを埋める）で読みました。
format-kanpen = このカンペンのリンクには、{ $width }マスの行が{ $height }行あるはずです。途中で切れている可能性があります。
format-link-no-size = このリンクは盤面のサイズの前で終わっています。途中で切れている可能性があります。
format-variant = この問題には変則ルールの指定があります。通常のルールで読みました。
format-other-kind = これは { $text } の問題で、ナンバーリンクやアルコネではありません。
format-not-a-size = 盤面のサイズがあるはずの位置に { $text } があります。
format-unknown-dot = { $place }のドットは "?" なので、相手がわかりません。
format-pzprv3-no-grid = このpzprv3ファイルは盤面の前で終わっています。
format-pzprv3-rows = このpzprv3ファイルには{ $height }行あるはずですが、実際は{ $count }行です。
format-pzprv3-row = { NUMBER($line, useGrouping: 0) }行目は{ NUMBER($count, useGrouping: 0) }マスですが、盤面の幅は{ $width }マスです。
format-pzprv3-left-out = 保存された線のうち、枝分かれしたものやドットから出ていないものは除きました。
format-adc-size = { $text } は "SIZE 10X10" の形にしてください。
format-adc-layers = この盤面は{ $layers }層あります。多層の盤面には対応していません。
format-adc-line = { NUMBER($line, useGrouping: 0) }行目：{ $text } は "LINE#1 (0,0)-(4,2)" の形にしてください。
format-adc-outside = { NUMBER($line, useGrouping: 0) }行目：点 ({ $x },{ $y }) は{ $width }x{ $height }の盤面の外です。
format-adc-twice = { NUMBER($line, useGrouping: 0) }行目：LINE#{ $label } が重複しています。
format-adc-count = { NUMBER($line, useGrouping: 0) }行目：LINE_NUM は{ NUMBER($promised, useGrouping: 0) }ですが、LINE# の行は{ NUMBER($count, useGrouping: 0) }行あります。
format-janko-kind = { NUMBER($line, useGrouping: 0) }行目：これはアルコネではなく、別の種類のパズルです。
format-janko-no-problem = このJankoの問題には "problem" の部分がありません。
format-pack-square = { $part }で、0〜{ NUMBER($last, useGrouping: 0) }のマス番号があるはずの位置に { $text } があります。
format-pack-pipe = パイプ{ NUMBER($number, useGrouping: 0) }
format-pack-holes = 穴のリスト
format-pack-bridges = 橋のリスト
format-pack-walls = 壁のリスト
format-pack-count = このレベルのパイプは{ $promised }本のはずですが、{ NUMBER($count, useGrouping: 0) }本書かれています。
format-pack-wall = 壁は、2つのマスを "|" で区切って書いてください。
format-pack-wrong = この行の解は正しくないため、壊れている可能性があります。{ $problem }
format-drawing-size = この図は{ $width }x{ $height }として読みました。
format-drawing-warps = この図では各ワープの行き先がわかりません。盤面のJSONかリンクを使ってください。
format-drawing-stray = { NUMBER($line, useGrouping: 0) }行目、{ NUMBER($column, useGrouping: 0) }文字目：{ $text } はこの図のこの位置には置けません。
format-drawing-gap = { NUMBER($line, useGrouping: 0) }行目：この図には{ NUMBER($column, useGrouping: 0) }列目のマスがありません。
format-drawing-unread = { $text } は盤面の図のようですが、読み取れません。
format-answer-stray = { $place }の線は、どの経路にも属していません。
format-answer-illegible = 図では、ワープや六角マスの橋を通るパイプをたどれません。JSONを使ってください。
format-answer-size = 解答は幅{ NUMBER($width, useGrouping: 0) }、高さ{ NUMBER($height, useGrouping: 0) }ですが、問題は{ $size }です。
format-answer-shared = { $place }のドットが別のペアの色になっています。
format-answer-guess = この解答の元の問題は推測でしかないため、判定しません。問題も指定してください。
format-answer-none = この盤面には解答が付いていません。
format-cannot-hold = { $format }では{ $parts }を表せません。JSONと共有リンクなら、どの盤面も表せます。
format-without = { $format }では、この盤面の{ $parts }が省かれます。
format-unchecked-ambiguous = 解が複数あるため、リンクに正解判定は付きません。
format-unchecked-impossible = 解がないため、リンクに正解判定は付きません。
format-unchecked-timeout = 時間内に解が見つからなかったため、リンクに正解判定は付きません。
format-checked-unproven = 正解判定が受け付ける解は1つですが、唯一解であることは時間内に証明できませんでした。
format-name-json = JSON
format-name-text = 文字の盤面
format-name-puzzlink = puzz.linkのURL
format-name-penpa = Penpa+のリンク
format-name-pzprv3 = pzprv3ファイル
format-name-adc = ADCファイル
format-name-svg = SVG
format-name-dimacs = DIMACSの論理式
format-name-share = 共有コード
format-part-holes = 穴
format-part-walls = 壁
format-part-bridges = 橋
format-part-warps = ワープ
format-part-polygons = 多角形
format-part-hex = 六角マス
format-part-fill = 全マスを埋めるルール
format-part-labels = ラベル
format-part-colours = 色
format-part-paths = 解答
format-svg-unnamed = 問題
format-svg-fill = { $name }、{ $size }：全マスを埋める
format-svg-no-fill = { $name }、{ $size }：空きマス可
format-path-outside = { $key }：マス { $cell } は盤面の外です。
format-path-jumps = { $key } は{ $one }から{ $other }へ飛んでいます。
format-path-loose = { $key } は始点も終点もドットではありません。
format-not-a-solution = 除外できるのは解だけです。{ $problem }
format-large-formula = この盤面の論理式は、節が{ $most }個を超えてしまいます。

## gallery

gallery-examples = 例題
gallery-first = はじめの一歩
gallery-big = 大型
gallery-mixed = 混合
gallery-recents = 最近の盤面
gallery-recent-made = 作成 { $size }
gallery-recent-started = 解きかけ { $size }
gallery-recent-opened = 読込 { $size }
gallery-none = 作ったり開いたりした盤面は、パイプごとここに残ります。

## generate

generate-bad-size = 生成できるのは{ $least }x{ $least }〜{ $most }x{ $most }です。{ $width }x{ $height }は作れません。
generate-large-shape = この形は{ NUMBER($cells, useGrouping: 0) }マスあります。生成できるのは{ $most }マスまでです。
generate-no-room = { $order }は存在しません。パイプ1本に{ $cells }マス以上必要なので、入るのは{ $pairs }までです。
generate-no-image = { $order }は存在しません。この形には、対称の位置で重なるマスがありません。
generate-no-bridge = { $order }は存在しません。橋のある盤面が必要です。
generate-odd-pipes = { $order }は存在しません。全マスを埋めるパイプは奇数本になります。
generate-even-pipes = { $order }は存在しません。全マスを埋めるパイプは偶数本になります。
generate-missed = { $order }は見つかりませんでした。存在しないのかもしれません。
generate-missed-tier = { $order }は見つかりませんでした。存在しないのかもしれません。最も近いのは{ $tier }（{ $score }点）です。
generate-late = { $order }が見つかる前に、制限時間に達しました。
generate-board =
    { $kind ->
        [shape] この形の盤面
        [cube] { $size }のキューブ
        [stack] { $size }のスタック
        [rings] { $size }のリング
        [mosaic] { $size }のモザイク
       *[other] { $size }の盤面
    }
generate-board-of-tier = { $tier }で{ $board }
generate-board-with = { $board }（{ $features }）
generate-board-needing = 「{ $technique }」を使う、{ $board }
generate-with-holes = 穴あり
generate-with-walls = 壁あり
generate-with-bridges = 橋あり
generate-with-warps = ワープあり
generate-with-hexes = 六角マス
generate-pairs = ペア{ NUMBER($count, useGrouping: 0) }組
generate-symmetry-half = 点対称
generate-symmetry-mirror = 線対称
generate-large-draft = 下書きは{ NUMBER($cells, useGrouping: 0) }マスあります。ペアを追加できるのは{ $most }マスまでです。
generate-nowhere-to-land = { $symmetry }にしようとしても、{ $place }のドットに対応する置き場所がありません。
generate-unjoinable = 下書きのペアをすべてつなぐことはできず、ペアを足しても直りません。
generate-unjoinable-symmetric = 対称にするためのドットを避けて下書きのペアをすべてつなぐことはできず、ペアを足しても直りません。
generate-none-added = 唯一解になるペアの足し方は見つかりませんでした。存在しないのかもしれません。ドットを動かしてみてください。
generate-none-added-in-time = 唯一解になるペアの足し方が見つかる前に、制限時間に達しました。
generate-shape-and-variant = 形を指定した場合、種類 { $variant } は同時に指定できません。
generate-shape-and-size = 指定した形は{ $width }x{ $height }なので、サイズは省いてください。
generate-has-more-pairs = 下書きにはすでにペアが{ $count }組あり、{ $wanted }組を超えています。
generate-has-less-room = 下書きに入るペアは{ $count }組までで、{ $wanted }組には足りません。
generate-unknown = { $name } の値 { $given } は不明です。{ JOIN($choices, "、") } から選んでください。
generate-not-whole = { $name } は1以上の整数にしてください。{ $given } は使えません。

## guide

guide-title = ガイド
guide-about = ルール、操作、ソルバーの説明です。上達したい方は<a>レッスン</a>へどうぞ。
guide-contents = 目次
guide-rules-title = ルール
guide-rules =
    <p>同じ色のドットどうしをパイプでつなぎます。パイプは隣のマスへ進み、斜めには進めません。1つのマスに2本は入れません。</p>
    <go>最初の盤面で試す</go>
    <h3>全マスを埋めるかどうか</h3>
    <p>Flow Freeには、すべてのマスをパイプで埋める<strong>全マスルール</strong>があります。本来のナンバーリンクにはありません。同じ配置でも、一方では唯一解、他方では解が多数ということがあるので、どちらのルールかをソルバーに指定してください。どちらでもパイプは自身と並走してかまいませんが、よくできた問題ではそうなりません。</p>
    <fill/>
    <h3>いろいろな盤面</h3>
    <kinds/>
guide-playing-title = 遊び方
guide-playing =
    <ul>
    <li>ドットやパイプの途中から<strong>ドラッグ</strong>します。逆にたどると戻せます。両方のドットから引いてもよく、出会ったところでつながります。</li>
    <li><strong>空きマスからドラッグ</strong>すると、まだ色のわからない断片を引けます。その端に届いたパイプとつながります。</li>
    <li><strong>ドットをタップ</strong>するとパイプが消えます。完成済みのパイプなら手数は増えず、元どおりに引き直しても増えません。</li>
    <li><strong>パイプを横切ると切れます。</strong>指を離す前に引き返せば元に戻ります。</li>
    <li><strong>ワープ</strong>では、ふちの外へドラッグするか、指を離して出口のマスから続けます。</li>
    <li>大きな盤面は<strong>ピンチ</strong>で拡大し、2本指で動かせます。</li>
    <li>別の色に移るまでに1色で引いた分が<strong>1手</strong>です。手助けなしで各ペアを1手ずつで解くと<strong>パーフェクト</strong>になり、星がもらえます。</li>
    </ul>
    <h3>メモと仮置き</h3>
    <p>盤面の下の<strong>メモ</strong>には、指で考えるための道具が3つあります。どれも手助けには数えません。</p>
    <notes/>
    <h3>キー操作</h3>
    <table>
    <thead><tr><th>キー</th><th>盤面での動作</th></tr></thead>
    <tbody>
    <tr><th>矢印</th><td>カーソルを動かす。パイプをつかんでいれば引く</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>パイプをつかむ、離す</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>何も変えずに離す</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>1マス戻る、またはカーソル位置のパイプを消す</td></tr>
    <tr><th><kbd>N</kbd></th><td>次の未接続の端へ移る</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>六角マスの6方向</td></tr>
    <tr><th><kbd>X</kbd>の後に矢印</th><td>パイプが通らない辺に×印を付ける</td></tr>
    <tr><th><kbd>J</kbd></th><td>ワープを通る</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>戻す、進む、ヒント</td></tr>
    </tbody>
    </table>
    <p>フリープレイ、日替り、冒険の盤面はすべて唯一解であることを証明済みで、論理だけで解けます。ゲームは1手ごとにこのブラウザに保存されます。ゲームのメニューから、ファイルに書き出したり、パイプに文字を表示したりできます。</p>
    <go>遊んでみる</go>
guide-hints-title = ヒント
guide-hints =
    <p>ヒントは、あなたが引いたパイプをもとに出ます。間違いがあれば、まずそれを伝えます。なければ次の一手を3段階で示すので、わかったところでやめられます。</p>
    <ol>
    <li><strong>どこ</strong>を見るか。</li>
    <li><strong>なぜ</strong>そこが1通りに決まるのか。</li>
    <li><strong>その一手</strong>。</li>
    </ol>
    <p>どの手にも、手筋の名前とレッスンへのリンクが付きます。</p>
    <p><strong>確認</strong>は間違ったパイプに印を付けるだけで、ほかは何も明かしません。「解く」ページの<strong>解説</strong>は、今のパイプから完成までを1手ずつたどります。ほかの人が作った盤面で手筋が尽きたときはそう伝え、答えを理由のように見せかけることはしません。</p>
    <go>手筋を学ぶ</go>
guide-entering-title = レベルの入力
guide-entering =
    <p>ほかのアプリで行き詰まりましたか？「解く」ページに取り込む方法は3つあります。</p>
    <h3>スクリーンショットから</h3>
    <p><strong>スクショから</strong>を選ぶか、画像を貼り付けるかドロップします。盤面全体が写り、メニューが重なっていない画像が必要です。引いたパイプも一緒に読み取ります。どのパイプを残せばよいかがわかり、ゲームに写せるヒントが出ます。盤面が画像と違うときは、<strong>誤認識？</strong>を選んでそのマスをタップしてください。画像は端末の外に送られません。</p>
    <h3>タップで</h3>
    <ol>
    <li>行と列の数を決めます。</li>
    <li>同じ色の2マスをタップすると、次の色に移ります。ドットをタップすると消せます。</li>
    <li>穴、壁、橋、ワープがあれば追加します。</li>
    <li><strong>解く</strong>を選びます。答えを見たくなければ<strong>ヒントを見る</strong>を選びます。</li>
    </ol>
    <h3>貼り付けで</h3>
    <p>puzz.linkのURL、問題ファイル、または空きマスをピリオドにした文字の盤面を貼り付けます。</p>
    <rows/>
    <go>この盤面をソルバーで開く</go>
guide-result-title = 結果の見方
guide-result =
    <table>
    <thead><tr><th>結果</th><th>意味</th></tr></thead>
    <tbody>
    <tr><th>解けました</th><td>唯一解であることも証明済みです。公開されているレベルは、ほぼすべてこうなります。</td></tr>
    <tr><th>解けました（別解あり）</th><td>2つの解と、その違いを表示します。ペアや壁の入れ忘れ、全マスルールの設定を確かめてください。盤面が合っていれば、解が複数ある珍しいレベルで、どちらでも正解です。</td></tr>
    <tr><th>解けました（証明未完）</th><td>答えは正しいものの、別解がないと確かめる前に探索が止まりました。</td></tr>
    <tr><th>解なし</th><td>証明済みです。たいていは、ドットが1マスずれているか、ペアが抜けています。ソルバーが見つけた修正案を示すので、元のレベルと見比べてください。</td></tr>
    <tr><th>まだ不明</th><td>探索が上限に達し、何もわかっていません。上限を上げて再度お試しください。</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = ソルバーのしくみ
guide-solver =
    <ol>
    <li><strong>数える。</strong>後述の市松チェックで、入力ミスのある盤面の多くを、パイプを1本も試さずに解なしと判定します。</li>
    <li><strong>素直な答えを探す。</strong>公開されているレベルではパイプが自身と並走しません。そのような答えは、盤面を端から走査すればすぐ見つかります。</li>
    <li><strong>証明する。</strong>別解が見つかるか、ないとわかるまで、残りの可能性を全探索します。</li>
    <li><strong>検証する。</strong>ルールだけを知っている別のコードが、表示の前にすべての答えを確かめます。</li>
    </ol>
    <p>すべてお使いの端末で動き、一度開けばオフラインでも使えます。</p>
    <boards/>
    <h3>全マスを埋めるのが難しいわけ</h3>
    <p>ペアが1組なら、最短の道を行くだけです。しかしペアどうしはマスを取り合いますし、全マスを埋めるなら、盤面の反対側の事情で大きく遠回りするのが正解のこともあります。全マスルールの有無にかかわらず、このパズルはNP完全で、どんな盤面でも速い方法は知られていません。「解く」ページの<strong>エンジン比較</strong>では、上の方法とほかの3つの方法を競わせられます。</p>
    <detours/>
    <h3>SAT：論理式に置き換える</h3>
    <p>2つのマスがつながるかどうか、各マスがある色かどうかは、どれも「はい・いいえ」の問いです。ルールは<strong>節</strong>になります。ドットのつながりは1つ、ほかのマスは2つ、つながったマスは同じ色、という具合です。ソルバーは仮定を置き、そこから決まることをたどります。矛盾が出ると新しい節を<strong>学習</strong>し、同じ間違いを繰り返しません。</p>
    <sat/>
    <h3>A*：1組ずつ</h3>
    <p>A*は残りの距離を手がかりに、1組のペアの経路を短い順に試します。1マス進むたびに、どのペアもまだつなげるか、どのマスもまだ埋められるかを<strong>先読み</strong>します。経路が尽きたら、1つ前のペアが次の経路を試します。</p>
    <astar/>
    <h3>成長法：候補の少ない順</h3>
    <p>すべてのパイプを1マスずつ、候補が最も少ないものから伸ばします。すると、ほとんどの手が<strong>確定</strong>します。仮定は、<strong>行き止まり</strong>や<strong>孤立した領域</strong>ができた時点で取り消します。</p>
    <grow/>
guide-chessboard-title = 市松チェック
guide-chessboard =
    <p>盤面を市松模様に塗ります。パイプは明暗を交互に通るので、両方のドットが明るいマスにあれば、明るいマスを1つ多く通ります。両方が暗いマスなら暗いマスが1つ多く、それ以外は同数です。</p>
    <p>全マスを埋めるには、この差の合計が合わなければなりません。<strong>「明るいマスのペア数−暗いマスのペア数」は「明るいマスの数−暗いマスの数」に等しくなります。</strong>5×5の盤面は明るいマスが13、暗いマスが12なので、差は1です。どのドットを1マスずらしても、これは崩れます。</p>
    <count/>
    <p>このチェックを通っても、解があるとは限りません。空きマスを認める場合、六角マス、同じ明暗のマスをワープがつなぐ場合には使えません。</p>
guide-clear = 消去
guide-show-me = お手本
guide-won = クリア！
guide-gaps = ペアはすべてつながりましたが、印のマスが空いています。
guide-joined = { $pairs }組中{ $joined }組がつながりました。
guide-fill = 全マスルール
guide-name-fill = あり
guide-caption-fill = 近道では空きマスが残ります。すべて埋まる遠回りは1通りだけです。
guide-name-free = なし
guide-caption-free = こちらは、どうつないでもクリアです。
guide-kinds = 盤面の種類
guide-name-holes = 穴
guide-caption-holes = 穴は盤面に含まれません。入れませんし、埋める必要もありません。
guide-name-walls = 壁
guide-caption-walls = パイプは壁を通り抜けられません。
guide-name-bridges = 橋
guide-caption-bridges = 橋ではパイプが交差し、直進します。両方の通路を埋める必要があります。
guide-name-warps = ワープ
guide-caption-warps = ワープでふちの外へドラッグすると、パイプが反対側から出てきます。
guide-name-hexes = 六角
guide-caption-hexes = 六角マスの隣は最大6つです。あとは同じです。
guide-two = 2つの解
guide-two-first = 解1
guide-two-second = 解2
guide-two-caption = この盤面には解が2つあります。違うのは印のマスです。
guide-boards = 解く盤面
guide-board = 盤面{ $number }
guide-expect = どうなると思いますか？
guide-solve = 解く
guide-solving = 計算中…
guide-count = 市松チェック
guide-mistyped = 入力ミス
guide-count-wrong = 両端とも明るいペアは{ $light }組、両端とも暗いペアは{ $dark }組です。差は{ $surplus }になるはずが{ $difference }なので、この盤面は埋められません。
guide-corrected = 修正後
guide-count-right = 両端とも明るいペアは{ $light }組、両端とも暗いペアは{ $dark }組です。差は{ $difference }で、合っています。
guide-moments = 段階
guide-run = このエンジンを実行
guide-ran = 今この端末で解き、唯一解と証明しました。計算量：{ $spent }。
guide-moment-piece = 断片
guide-told-piece = 曲がり方は確かでも色がわからないときは、空きマスに引いておきます。届いたパイプとつながります。
guide-moment-cross = ×印
guide-told-cross = 「×印」を選んでマスの間をタップすると、そこは通らないという印になります。
guide-moment-trial = 仮置き
guide-told-trial = 予想を試すには仮置きを始めます。そのパイプは点線になります。確定することも、手数ごとすべて取り消すこともできます。
guide-moment-direct = 最短
guide-told-direct = この2組のつなぎ方は{ $routes }通りあります。最短では印のマスが空いたままです。
guide-moment-detour = 全マス
guide-told-detour = 全マスが埋まるのはそのうち1通りだけで、大きく遠回りします。
guide-moment-clauses = 節
guide-told-clauses = 空いた角にはつながりが2つ必要で、候補も2つだけなので、両方が確定します。ここまで仮定はありません。
guide-moment-conflict = 矛盾
guide-told-conflict = Aが下へ進むと仮定します。するとCの隣はすべて別の色になり、つながる先がなくなります。
guide-moment-learn = 学習
guide-told-learn = ソルバーは矛盾の原因をそのつながりまでたどり、そこは通らないと学習します。よってAは左へ進みます。
guide-moment-loop = ループ
guide-told-loop = 孤立したループは、どの節にも反しません。そこで「これらのマスから外へ出るつながりがある」という節を足します。
guide-moment-shortest = 最短
guide-told-shortest = Aのこの最短経路はCのドットを分断するので、先読みで捨てられます。
guide-moment-longer = 長め
guide-told-longer = この経路はどのペアも分断しませんが、印のマスを埋められません。
guide-moment-kept = 採用
guide-told-kept = この経路は両方の条件を満たします。これを残して、次のペアに移ります。
guide-moment-forced = 確定
guide-told-forced = Bの進み方は1つだけで、その次も1つです。するとCも、続いてAも1つに決まります。
guide-moment-dead-end = 袋小路
guide-told-dead-end = ここでAが下へ曲がると、角は入れても出られなくなります。よってAは直進します。
guide-moment-stranded = 孤立
guide-told-stranded = この経路なら印の領域に行き止まりはできませんが、未完成のどのペアもそこへ届きません。

## help

help-new-screenshot = 次のスクショ
help-misread = 誤認識？
help-edit = 編集
help-menu = このレベル
help-edit-board = 盤面を編集
help-edit-board-hint = ドット、壁、サイズ
help-draw = パイプを入力
help-draw-hint = スクショなしで入力・修正
help-play = ここで遊ぶ
help-checking = あなたのレベル
help-less-more = ヒントの量
help-next = できた、次へ
help-no-pipes = パイプなし
help-no-pipes-text = パイプを確認するには、ここで引くかスクショを読み込んでください。
help-keep-all = パイプは今のままで大丈夫です。
help-legend = 点線は消す部分です。タップで理由を表示。
help-copied-partly = 一部は写せています。
help-find-them = 分断されたペアや、どのパイプも届かないマスを探してみましょう。
help-show-one = 1本見る
help-then-hint = ヒントへ
help-amount-mistakes = 間違いをどこまで表示？
help-amount-mistakes-count = 本数だけ
help-amount-mistakes-one = 1本ずつ
help-amount-mistakes-all = すべて
help-your-pipes = 今のパイプ
help-your-pipes-text = ゲームと同じようにドットからドラッグします。ドットをタップすると消せます。
help-check = 確認
help-draw-this = ここに引く
help-no-reason = 全体を説明する短い理由は見つかりませんでしたが、解ではこう進みます。
help-amount-hint = ヒントはどこまで？
help-amount-hint-look = 見る場所だけ
help-amount-hint-stretch = パイプの続きを少し
help-amount-hint-pipe = パイプ1本分
help-colour = 選んだ色
help-solution = 解答全体
help-solution-text = パイプをタップすると、その1本だけを表示します。
help-one-by-one = 1本ずつ
help-next-pipe = 次の1本
help-another = 別のレベルで困ったら、新しいスクショをどうぞ。
help-idea = 考え方 { $number }/{ $count }
help-why-wrong = 間違いの理由
help-settled = これで縁取りの部分が決まり、次の段階の土台になります。まだ何も引かなくて大丈夫です。
help-close-reason = 理由を閉じる
help-next-mistake = 次の間違い
help-whole-board = 盤面全体に戻る
help-the-move = 一手を見る
help-doubt-none = 解なし：この盤面で合っていますか？
help-doubt-several = 別解あり：この盤面で合っていますか？
help-correct-board = 盤面を修正
help-anyway = このまま続行

## hint

hint-name = ヒント
hint-close = ヒントを閉じる
hint-loading = 準備中です。時間がかかるのは初回だけです。
hint-thinking = 考え中…
hint-try-again = 再試行
hint-where = 見る場所
hint-wrong-turn = 間違いあり
hint-stage = 段階 { $number }/{ $count }
hint-step = { $title }（{ $number }/{ $count }）
hint-rule-of-thumb = 経験則
hint-why = なぜ？
hint-go-on = 次へ
hint-skip = 省略
hint-show-me = 答え
hint-draw-it = 引く
hint-take-it-back = 取り消す
hint-back = 戻る
hint-lesson = レッスン
hint-lesson-on = レッスン：{ $title }
hint-pick-colour = 色を選ぶ
hint-which-colour = どの色のヒント？
hint-check = 確認
hint-outcome-right = ここまで順調
hint-outcome-wrong = 惜しい
hint-outcome-solved = 完成
hint-outcome-impossible = 解なし
hint-outcome-unknown = 判定不能
hint-wrong-pipe = 赤い印のパイプは、どの解にも含まれません。
hint-wrong-cross = 赤い丸の付いた×印のところは、実際にはパイプが通ります。
hint-slip = ドットの位置が違うのかもしれません。ソルバーで探せます。
hint-give = ヒントを見る
hint-fix = 直し方を見る
hint-find-slip = ミスを探す
hint-done = 完了
hint-explain = 解説
hint-explanation = 解説
hint-close-explanation = 解説を閉じる
hint-set-aside = 間違ったパイプはいったん外しています。閉じると元に戻ります。
hint-previous-step = 前へ
hint-next-step = 次へ
hint-slider = 手順
hint-slider-at = { $number }/{ $count }
hint-slider-end = 最後
hint-incomplete = 理詰めはここまで

## html

html-description = Flow Freeやナンバーリンクを解く、遊ぶ、作る。ヒントと唯一解の証明付き。オフラインでも使えます。
html-preview-title = Flowlink：毎日新しいパズル
html-no-script = Flowlinkはお使いの端末で盤面を解くため、JavaScriptが必要です。
html-embed-title = Flowlinkのパズル
html-disk-title = このページにはウェブサーバーが必要です
html-disk-why = ディスクから直接開いたページは、ブラウザの制限で同じ場所のファイルを読み込めません。
html-disk-file = 代わりに<a>flowlink.htmlを開いて</a>ください。Flowlink全体が1ファイルに入っていて、ディスクから動きます。
html-disk-host = または、このフォルダを静的ホスティングに置くか、「flowlink serve」を実行してください。

## journey

journey-title = 冒険
journey-level = レベル{ $level }
journey-eyebrow = 第{ $chapter }章 · { $size } { $kind }
journey-map = 地図
journey-next-level = 次のレベル
journey-next-chapter = 次の章
journey-finished = 冒険を最後までクリアしました！
journey-no-level = 該当レベルなし
journey-no-level-why = レベルは1〜{ $last }です。「{ $asked }」はありません。
journey-see-map = 地図を見る
journey-start = 開始
journey-tally = クリア { $solved }/{ $all } · パーフェクト { $stars }
journey-complete = 制覇！パーフェクト { $stars }/{ $all }
journey-bar = クリアしたレベル
journey-progress = 記録の書き出し・取り込み
journey-chapter = 第{ $chapter }章 · { $tier }
journey-chapter-rising = 第{ $chapter }章 · { $tier }〜{ $hardest }
journey-chapter-boards = { $size } { $kind }
journey-stop = レベル{ $level }、{ $tier }
journey-stop-marked = レベル{ $level }、{ $tier }、{ $mark }
journey-stop-rating = { $tier } · { $score }

## kind

kind-plain = 標準
kind-holes = 穴
kind-walls = 壁
kind-bridges = 橋
kind-warps = ワープ
kind-hexes = 六角マス
kind-cube = キューブ
kind-stack = スタック
kind-rings = リング
kind-mosaic = モザイク

## learn

learn-heading = 学ぶ
learn-guide = ガイド
learn-about = 勘に頼らない上級者の解き方です。修了したレッスン：{ $done }/{ $count }
learn-progress = 修了したレッスン
learn-start-with = 開始：{ $title }
learn-go-on-with = 次：{ $title }
learn-unknown = 「{ $name }」というレッスンはありません。
learn-rules = ルール
learn-chapter-0 = ひと目でわかる
learn-chapter-1 = よい習慣
learn-chapter-2 = 定石
learn-chapter-3 = 最後の手段
learn-standing-begun = 途中
learn-standing-done = 修了
learn-standing-mastered = 習得
learn-name = レッスン
learn-close = レッスンを閉じる
learn-show-me = お手本
learn-done = 完了
learn-next-lesson = 次のレッスン
learn-play = 問題で遊ぶ
learn-basics-title = 遊び方
learn-basics-idea = ドットをつないで、全マスを埋めます。
learn-board = 盤面 { $number }/{ $count }
learn-clear = 消去
learn-next-board = 次の盤面
learn-solved = クリア！
learn-know-the-rules = ルールはばっちり！
learn-gaps-title = まだ空きがあります
learn-gaps = 印のマスが空いています。全マスにパイプが通って初めてクリアです。もう一度ドットからドラッグして、遠回りしてみましょう。
learn-first-title-0 = ドットをつなぐ
learn-first-task-0 = ドットを押したまま、点線に沿って同じ色のドットまでドラッグします。できたら次のペアもつなぎましょう。
learn-first-moral-0 = どのペアもつながりました。パイプはマスからマスへ進み、交差しません。
learn-first-title-1 = 全マスを埋める
learn-first-task-1 = つなぐだけでなく、すべてのマスにパイプを通します。戻すときは、逆向きにドラッグするかドットをタップします。
learn-first-moral-1 = これが全マスルールです。青には近道もありましたが、それでは2マス空いてしまいます。
learn-first-title-2 = いよいよ本番
learn-first-task-2 = ふちに近いペアから始めて、内側へ進みましょう。ほかのパイプを横切ると、そちらが切れます。
learn-first-moral-2 = ルールはこれで全部です。次のレッスンからは、勘に頼らず一手を見つける方法を学びます。
learn-the-idea = 考え方
learn-next = 次へ
learn-drill = ドリル { $number }/{ $count }
learn-your-move = あなたの番
learn-ask = パイプはどこを通るでしょう？引いてみましょう。
learn-why = なぜ？
learn-why-not = なぜだめ？
learn-where = どこ？
learn-coach = コーチ
learn-look-here = ここに注目
learn-now-draw = 引いてみましょう
learn-draw-this = ここに引く
learn-follow-through = その調子！続きもどうぞ
learn-right-too = それも正解
learn-not-this-move = ただし、今回見つけてほしい手とは別です。
learn-unjudged = この盤面では成り立つかもしれませんが、今回見つけてほしい手とは別です。
learn-not-quite = 惜しい
learn-cuts = すでに正しく引かれたパイプにぶつかります。1つのマスに2本は通せません。
learn-no-short-reason = この盤面の唯一解はそこを通りません。その理由には長い読みが必要です。
learn-not-that-way = この盤面の唯一解はそこを通りません。
learn-try-again = もう一度
learn-right = 正解！
learn-that-is-it = これが正解
learn-comes-again = 答えを見たので、このドリルはもう一度出ます。
learn-find-it = 今度は別の盤面で、自分で見つけてみましょう。
learn-practise = 練習
learn-next-drill = 次のドリル
learn-complete = レッスン修了！
learn-mastered = ノーミスで習得！
learn-u-turn-title-0 = Uターン
learn-u-turn-text-0 = 緑は印の2マスを通って、自身と並走しています。ルール違反ではありませんが、公開されている問題ではまず見かけません。なぜでしょう？
learn-u-turn-title-1 = 別解ができるから
learn-u-turn-text-1 = 緑は近道ができ、空いた2マスは赤が埋められます。埋められなくても、別のつなぎ方（短絡解）ができます。良い問題は唯一解なので、作者はUターンを残しません。
learn-idea-forced-run = 「行ける道」ではなく「行くしかない道」を探します。壁やドット、ほかのパイプにふさがれて道が1つになった端は、そこへ進みます。その次も決まることが多いので、続けて見ましょう。
learn-idea-corner = どの空きマスにも、パイプが1辺から入って別の辺から出ます。角のように通れる辺が2つだけのマスは、必ずその両方を使います。色がわからなくても、その断片は引けます。
learn-idea-bridge = 橋では2本のパイプが交差し、どちらも曲がれません。両方の通路を埋めるので、色がわからなくても、すぐにまっすぐ引けます。
learn-idea-follow-neighbour = 引いたパイプは新しい壁になり、新しい角を作ります。そのくぼみのマスは通れる辺が2つなので、隣のパイプが通るしかありません。こうして盤面は1層ずつ埋まります。
learn-idea-no-u-turn = つまり良い問題では、パイプはすでに通ったマスの隣へは戻りません。通れそうな道もこれで消せます。ヒントがこれを使うときは、先にソルバーがその盤面で証明します。
learn-idea-hug-the-wall = ペアの両端が同じ壁に接し、間にほかの端がなければ、壁沿いに引きます。ほかのペアに最も広く場所を残せます。完成したパイプも壁とみなします。ほぼ必ず当たる経験則ですが、証明ではありません。
learn-idea-dead-end = 進む前に、隣に何が残るかを見ましょう。空きマスには出入口が2つ、パイプの端には1つ必要です。それを奪う道なら、もう一方へ進みます。
learn-idea-diagonal = 曲がり角の内側のマスは、角のパイプとつなぐとUターンになるため、同じ向きに曲がります。これがドットに当たるまで斜めに続きます。斜めの先にドットがなければ曲がれません。
learn-idea-cut-off = パイプは交差できないので、1本1本が柵になります。通路をふさぐ前に、ほかのどのペアにも両端を結ぶ道が残るか確かめましょう。
learn-idea-sealed-area = 空いた領域を埋めるには、どれかの色が入って出られること、つまりその両端が届くことが必要です。どのペアも使えないマスを囲い込まないようにしましょう。
learn-idea-chokepoint = あるペアのどの経路も、同じ1マスを通ることがあります。そのマスは予約済みです。2組のペアが同じマスを取り合うことになる手は間違いです。
learn-idea-which-way-round = 空き領域のふちを一周し、出会う端の順番を見ます。赤、青、赤、青のように2色が交互なら、パイプは交差してしまいます。そうならない側を回りましょう。
learn-idea-narrow-gap = 幅2マスのすき間を通れるパイプは2本までです。すき間の両側に端が分かれているペアを数えましょう。その数よりマスが少なくなる手は間違いです。
learn-idea-chessboard = 盤面を市松模様に塗ります。パイプは明暗を交互に通り、端は2つです。閉じた領域では明暗の数がつり合い、端も2つずつ組になるはずです。そうでなければ埋められません。
learn-idea-what-if = 定石が見つからないときは、道が2つの場所で一方を仮定し、そこから決まる手だけをたどります。破綻すれば、もう一方が正解です。ゲーム中は「仮置き」で試して取り消せます。

## name

name-dot = { $label }（{ $colour }）
name-place = { $row }行{ $column }列
name-cell = { NUMBER($number, useGrouping: 0) }番
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) }マス
name-path = { $label }：マス { $cells }

## pack

pack-name = パック
pack-untitled = Flowlinkパズル集
pack-place = { $number }/{ $total }
pack-number = 第{ $number }問
pack-previous = 前の盤面
pack-next = 次の盤面
pack-browse = このパックの別の盤面を選ぶ
pack-share = 共有
pack-share-title = このパックを共有
pack-count =
    { $count ->
        [0] まだ空です
       *[other] { $count }問
    }
pack-part = パックに入ったのは、ファイルの{ $first }〜{ $last }問目だけです。
pack-unread = { $count }問を読み込めませんでした。{ $id }：{ $why }
pack-play-all = パックとして遊ぶ
pack-solved = { $total }問中{ $solved }問クリア
pack-entry = 第{ $number }問、{ $size }
pack-entry-marked = 第{ $number }問、{ $size }、{ $mark }
pack-next-skipped = 次の未クリア問題
pack-complete = パック制覇！
pack-tally = クリア { $total } · パーフェクト { $perfect }
pack-see = 盤面の一覧
pack-edit = 編集・印刷
pack-needs-link = 続きを遊ぶには、このパックのリンクをもう一度開いてください。
pack-heading = マイパック
pack-back = 工房
pack-title = タイトル
pack-blank = 問題を生成するか、ファイルや工房から追加してください。
pack-add-file = ファイル追加
pack-save = 盤面をファイルに保存
pack-empty = パックを空にする
pack-book = 本
pack-book-heading = 印刷する本
pack-tile = { $number } · { $size }
pack-sort = やさしい順
pack-sorted = やさしい問題から順に並べました。
pack-open = 第{ $number }問を開く
pack-remove = 第{ $number }問を外す
pack-move = 第{ $number }問を移動
pack-move-first = 先頭へ
pack-move-earlier = 1つ前へ
pack-move-later = 1つ後へ
pack-move-last = 末尾へ
pack-removed = { $count }問を外しました。
pack-restored = { $count }問を戻しました。
pack-read = { $file }から新しく{ $count }問を追加しました。
pack-new = 別のパックを作る
pack-set-aside = 前のパックは「ほかのパック」に残っています。
pack-others = ほかのパック
pack-others-about = 選ぶと、上のパックと入れ替わります。

## parity

parity-mismatch = パイプで全マスを埋めることはできません。1マスずれたドットがないか確かめてください。
parity-tally = { $shading }、{ $counted }なので、パイプが通るマスは{ $surplus }なるはずです。
parity-tally-bridges = { $shading }、{ $counted }です。橋は通路ごとに1回通るので、明るいマスが{ $light }個、暗いマスが{ $dark }個加わり、パイプが通るマスは{ $surplus }なるはずです。
parity-reach = ところがパイプは明暗を交互に通るため、{ $pairs }では、必ず{ $surplus }なります。
parity-reach-unwarped = ところがパイプは明暗を交互に通るため、{ $pairs }では、ワープを使わなければ{ $surplus }なります。
parity-light-warps =
    { $count ->
        [0] 明るいマスどうしのワープを通れば明るいマスが1個増えますが、この盤面にそのようなワープはありません。
       *[other] 明るいマスどうしのワープを通れば明るいマスが1個増えますが、この盤面には{ $count }個しかありません。
    }
parity-dark-warps =
    { $count ->
        [0] 暗いマスどうしのワープを通れば暗いマスが1個増えますが、この盤面にそのようなワープはありません。
       *[other] 暗いマスどうしのワープを通れば暗いマスが1個増えますが、この盤面には{ $count }個しかありません。
    }
parity-chessboard =
    { $whole ->
        [false] { $place }の周りの領域を、左上が明るい市松模様に塗ると
       *[true] 盤面を、左上が明るい市松模様に塗ると
    }
parity-from-light =
    { $whole ->
        [false] { $place }を明るいマスとし、1歩ごとに明暗が変わるように{ $place }の周りの領域を塗ると
       *[true] { $place }を明るいマスとし、1歩ごとに明暗が変わるように盤面を塗ると
    }
parity-from-dark =
    { $whole ->
        [false] { $place }を暗いマスとし、1歩ごとに明暗が変わるように{ $place }の周りの領域を塗ると
       *[true] { $place }を暗いマスとし、1歩ごとに明暗が変わるように盤面を塗ると
    }
parity-count = 明るいマスは{ $light }個、暗いマスは{ $dark }個
parity-pairs = 両端とも明るいペアが{ $light }組、両端とも暗いペアが{ $dark }組
parity-even = 明暗が同数に
parity-more-light = 明るいほうが{ $count }個多く
parity-more-dark = 暗いほうが{ $count }個多く

## picture

picture-file-heavy = 画像が{ $most } MBを超えています。スクリーンショットならずっと小さくなります。
picture-file-large = 画像が{ $most }メガピクセルを超えています。スクリーンショットならずっと小さくなります。
picture-file-long = 画像の長辺が短辺の{ $most }倍を超えています。盤面の部分を切り抜いてください。
picture-file-unknown = ファイルが壊れているか、読み込めない画像です。PNG、JPEG、WebPを使ってください。
picture-file-heic = HEIC画像はここでは開けません。PNGかJPEGで保存してください。
picture-file-damaged = { $format }ファイルが壊れているか不完全なため、開けません。
picture-no-memory = ブラウザのメモリが足りず、画像を開けません。
picture-refused-no-board = 盤面が見つかりません。盤面全体が写り、マスの幅が15ピクセル以上ある画像が必要です。
picture-refused-no-pairs = マス目は見つかりましたが、ドットや数字のペアを読み取れませんでした。
picture-refused-no-dots = そのマス目にドットや数字のペアが見つかりません。四隅と行数、列数を確かめてください。
picture-refused-covered = ダイアログやバナーなどが盤面に重なっています。閉じてから撮り直してください。
picture-refused-cut-off = 盤面が画像の端で切れています。全体が写ったスクリーンショットを使ってください。
picture-refused-untraced = マスやドットを判別できませんでした。もっと鮮明な画像か、パイプの少ない画像を試してください。
picture-refused-bridges = 読み取れない橋や記号のあるマスがあります。このレベルは手で入力してください。
picture-refused-warps = 盤面のふちに読み取れないワープがあります。このレベルは手で入力してください。
picture-bad-corners = 四隅は、交差せずに盤面を一周するように置いてください。
picture-places =
    { $more ->
        [0] { JOIN($places, "、") }
       *[other] { JOIN($places, "、") }ほか{ $more }か所
    }
picture-lone-dots = { $places }のドットに相手がありません。盤面が切れているか、一部隠れている可能性があります。
picture-lone-numbers = { $places }の数字に相手がありません。盤面が切れているか、一部隠れている可能性があります。
picture-note-none = 読み取った盤面には解がありません。切れているか、一部隠れているか、誤認識の可能性があります。
picture-note-several = 読み取った盤面には解が複数あります。そのようなレベルはまれなので、誤認識の可能性があります。
picture-note-unknown = 時間がかかるため、読み取り中に結果を確認できませんでした。画像と見比べてください。
picture-note-unfilled = 読み取った盤面は埋められませんが、パイプは全ペアをつないでいるため、全マスルールをオフにしました。空きマスは穴かもしれません。
picture-note-fill = この問題が唯一解になるのは、全マスを埋める場合だけです。そのルールなら、全マスルールをオンにしてください（--fill）。
picture-note-relabelled = 印刷された記号はペアにできましたが判読できなかったため、新しい文字を割り当てました。
picture-unclear = 画像の{ $places }が不鮮明です。
picture-unclear-chosen = 画像の{ $places }が不鮮明です。唯一解になる読み方を選びました。
picture-title-reading = 画像を読み取り中
picture-title-refused = この画像は読み取れません
picture-preview = あなたの画像
picture-opening = 読込中
picture-reading = 解析中
picture-finding = 盤面を探しています…
picture-loading = 読み取りの準備中…
picture-private = 画像は端末の外に送られません。
picture-cancel = 中止
picture-retry = 再試行
picture-mark-squares = マスを指定
picture-mark-board = 盤面を指定
picture-another = 別の画像
picture-kept = この画像への修正は保存されています。
picture-resume = 再開
picture-mark-how = 四隅を盤面の角までドラッグし、サイズを指定してください。
picture-back = 戻る
picture-read-grid = 読み取る
picture-title-marking = 盤面を指定
picture-corner-top-left = 左上の角：ドラッグか矢印キーで移動
picture-corner-top-right = 右上の角：ドラッグか矢印キーで移動
picture-corner-bottom-right = 右下の角：ドラッグか矢印キーで移動
picture-corner-bottom-left = 左下の角：ドラッグか矢印キーで移動
picture-title-review = このレベルですか？
picture-board = 読み取った盤面
picture-pair-list = 読み取ったペア
picture-show-pairs = ペア
picture-undo = 戻す
picture-adjust = 枠を調整
picture-next-edit = 編集
picture-next-solve = 解く
picture-next-hint = ヒント
picture-next-play = 遊ぶ
picture-count-one = 唯一解です。
picture-count-none = 解がないため、誤認識の可能性があります。
picture-count-several = 解が複数あります。まれなことです。ドットや壁が抜けていませんか？
picture-count-by-design = 解が複数あります。
picture-count-if-filled = 全マスを埋めるルールなら唯一解です。
picture-use-fill = そのルールで
picture-count-unknown = ソルバーは時間内に確認できませんでした。
picture-count-checking = 確認中…
picture-no-dots = ドットがありません。
picture-tap-extra = 間違っているものをタップしてください。
picture-no-partner = { $name }に相手がありません。
picture-many-dots = { $name }のドットが{ $dots }個あります。
picture-tap-partner = 相手があるはずのマスをタップしてください。
picture-tap-first = マスをタップして追加してください。
picture-how = 違うマスはタップ、パイプは引き直せます。
picture-check-squares = 「?」の{ $count }マスを確かめてください。
picture-check-cells = 「?」の{ $count }マスを確かめてください。
picture-level = { $size }、ペア{ $pairs }組。
picture-level-played = { $size }、ペア{ $pairs }組、パイプ{ $pipes }本。
picture-number =
    { $doubtful ->
        [true] { $row }行{ $column }列の{ $label }、不確か
       *[false] { $row }行{ $column }列の{ $label }
    }
picture-tabs = 修正する対象
picture-tab-pipe = パイプ
picture-tab-walls = 壁
picture-no-pipe = パイプなし
picture-pipe-sides = 来る方向
picture-wall-sides = 追加・削除
picture-pipe-from = { $side }からのパイプ
picture-wall-at = { $side }の壁
picture-dot-known = ドット{ $name }
picture-dot-new = 新しいドット{ $label }
picture-holds-empty = 空き
picture-holds-hole = 穴
picture-holds-bridge = 橋
picture-tab-cell = マス
picture-leave = このマスは変更しない

## play

play-size = { $width }×{ $height }
play-size-cells = { $count }マス
play-goal-drag = ペアをドラッグでつなぎます。
play-goal-bridges = 橋は直進します。
play-goal-warps = ワープではふちの外へドラッグします。
play-goal-fill = 全マスを埋めましょう。
play-goal-no-fill = 空きマスは残せます。
play-moves = { $count }手
play-hints =
    { $count ->
        [0] ヒントなし
       *[other] ヒント{ $count }回
    }
play-peeked = 解答表示あり
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = クリア済み：{ $effort }
play-keys = キーボード：Tabで盤面へ、Enterでパイプをつかみ、矢印で引きます。
play-next = 次の問題
play-size-and-tier = { $size } { $tier }
play-mark-perfect = パーフェクト
play-mark-solved = クリア
play-mark-begun = 途中
play-free = フリープレイ
play-free-kind = フリー · { $kind }
play-change = 変更
play-new = 新しい盤面
play-start = 遊ぶ
play-size-label = サイズ
play-tier-label = 難易度
play-kind-label = 種類
play-needs-label = または手筋
play-needs-none = なし
play-free-needs = フリー · { $technique }
play-nearest = このサイズでは新しい{ $wanted }の盤面が見つかりませんでした。これが最も近く、難易度は{ $tier }です。
play-none-new = 出題済みの盤面しか見つかりませんでした。もう一度試すか、大きいサイズを選んでください。
play-retry = 再試行
play-empty = 空の盤面
play-making-bar = 盤面を作成中
play-making = 新しい盤面を作成中…
play-making-ready = どの盤面も、先に証明と難易度の測定をします。
play-making-loading = 準備中です。時間がかかるのは初回だけです。
play-making-tries = これまでに{ $count }個の盤面を試しました。
play-kept = 前のゲームは「途中のゲーム」に残っています。
play-go-back = 戻る
play-linked = あなたの盤面
play-linked-title = { $size } · ペア{ $count }組
play-reading = 盤面を読み込み中…
play-reading-bar = 読込中
play-unread = 盤面を開けませんでした
play-correct = 修正
play-edit = 編集
play-menu = ゲーム
play-menu-open = ゲームメニュー
play-solution = 解答を見る
play-solution-title = 解答を見ますか？
play-solution-text = 自分のパイプは残り、あとで戻れます。ただし、この盤面では星がもらえず、連続記録も伸びなくなります。
play-solution-slow = 解を探しています…
play-solver = ソルバーで開く
play-share = この盤面を共有
play-games-hint = 中断したゲームに戻る
play-another = 別の盤面で遊ぶ
play-another-hint = ファイル、リンク、スクショから
play-book = パックを作る
play-book-hint = 共有や本の印刷に
play-settings-title = 設定
play-settings-hint = 文字、タイマー、効果音
play-progress-hint = 書き出し・取り込み
play-guide = 遊び方
play-letters-title = 文字
play-letters-hint = 色に頼らずペアを見分けられます。数字は印刷物と同じ白地に黒です。
play-letters-none = なし
play-letters-dots = ドット
play-letters-pipes = パイプ
play-letters-numbers = 数字
play-timer = タイマーを表示
play-sounds = 効果音
play-sounds-hint = つないだときとクリア時に小さく鳴ります
play-vibrate = 振動
play-vibrate-hint = ペアをつないだとき
play-review = ゲームを振り返る
play-review-points = 分かれ目{ $count }か所
play-review-list = { JOIN($techniques, "、") }

## practice

practice-strengths = 得意と苦手
practice-weakest = 苦手を練習：{ $title }
practice-unseen = 久しぶりの手筋を練習：{ $title }
practice-standing-weak = 苦手
practice-standing-fair = 上達中
practice-standing-strong = 得意
practice-counts = 正解 { $right } · ヒント { $hints } · ミス { $mistakes }
practice-about = ゲーム、ドリル、スクショから、手筋ごとに直近{ $count }回を集計しています。新しいものほど重視します。
practice-name = 練習
practice-close = 練習を閉じる
practice-stage-ringed = 印あり · { $size }
practice-stage-unmarked = 印なし · { $size }
practice-stage-mixed = 混合 · { $size }
practice-mixed = すべての手筋
practice-find = 使える場所を見つけて、引いてみましょう。
practice-find-any = 今回は手筋の名前を伏せます。次の一手を見つけて引きましょう。
practice-not-passed = 手助けもミスもなしで見つけると合格です。

## progress

progress-title = プレイ記録
progress-import = 取り込み
progress-export = 書き出し
progress-about = データはこのブラウザにだけ保存されます。ブラウザによっては、しばらく開いていないサイトのデータを消去します。ゲーム、レッスン、盤面、パック、画像の修正、設定を1つのファイルに書き出せば、保管や別の端末への移行ができます。取り込むと、今のデータに追加されます。
progress-about-ios = Safariは、ホーム画面にないサイトのデータを、7日間開かないと消去します。先に書き出してから、「共有」と「ホーム画面に追加」をタップしてください。追加先は空の状態で始まるので、ファイルを取り込んでください。
progress-solved = クリア：冒険{ $levels }レベル、日替り{ $dailies }問、その他{ $others }問。
progress-lessons = 修了したレッスン：{ $lessons }。
progress-new-results = 結果を{ $count }件取り込みました。
progress-new-games = 途中のゲームを{ $count }件取り込みました。
progress-new-boards = 「解く」ページの「最近の盤面」に{ $count }件追加しました。
progress-new-book = ファイルの問題をマイパックに入れました。
progress-new-packs = 遊んだパックを{ $count }個追加しました。
progress-new-corrections = 画像{ $count }枚分の修正を追加しました。その画像を次に開くと適用されます。
progress-new-levels = 行き詰まっていたレベルを{ $count }件追加しました。
progress-new-settings = ファイルの設定を適用しました。
progress-new-copies = { $count }件に内容の異なる2つの版があります。両方残してあるので、下の「別の版」をご覧ください。
progress-new-little = ファイルを取り込みました。新しい結果、途中のゲーム、自作の盤面はありませんでした。
progress-new-none = そのファイルの内容は、すべてすでにあります。
progress-new-unsaved = ブラウザにすべては保存できなかったため、このタブを閉じると失われます。ファイルは残しておいてください。
progress-refused = 「{ $name }」は取り込めず、何も変更していません。{ $reason }
progress-file-large = Flowlinkの記録ファイルにしては大きすぎます。
progress-file-cut = Flowlinkの記録ファイルではないか、途中で切れています。
progress-file-foreign = Flowlinkの記録ファイルではありません。
progress-file-newer = 新しいFlowlinkで作られたファイルです。更新してから再度お試しください。
progress-file-flawed = 有効な「{ JOIN($place, " › ") }」がありません。
progress-no-room = 内容の異なる2つの版を、このブラウザに両方は保存できません。保存領域がいっぱいか、ブロックされています。
progress-copies = 別の版
progress-copies-about = 選ぶと、使用中の版と入れ替わります。
progress-copy-use = この版を使う
progress-copy-book = パック「{ $title }」、{ $count }問
progress-copy-untitled = 無題のパック、{ $count }問
progress-copy-corrections = 画像の修正、{ $width }×{ $height }
progress-copy-in-use = 使用中：{ $name }
progress-discard = 破棄
progress-discard-title = この版を破棄しますか？
progress-discard-text = 使用中の版はそのまま残ります。
progress-games = 途中のゲーム
progress-games-more = もっと見る
progress-games-stay = クリアするか最初からやり直すまで、ここに残ります。
progress-games-none = 今はありません。途中でやめたゲームはここに残ります。
progress-games-unlisted = このほかに古いゲームが{ $count }件あり、盤面のリンクから再開できます。
progress-game-daily =
    { $track ->
        [gentle] 日替り（気軽）、{ $date }
        [variant] 日替り（変種）、{ $date }
       *[classic] 日替り、{ $date }
    }
progress-game-journey = 冒険、レベル{ $level }
progress-game-free = フリープレイ、{ $tier } { $kind }
progress-game-details = { $size } · { $percent }%埋め · { $date }
progress-game-lost = このゲームの盤面を開けませんでした
progress-advice = Safariは1週間開かないと記録を消します。ホーム画面に追加するか、書き出してください。
progress-advice-how = 方法

## rating

rating-impossible = 解がないため、難易度は付きません。
rating-ambiguous = 解が複数あるため、難易度は付きません。
rating-unproven = 難易度の測定には唯一解の証明が必要ですが、その前に探索が止まりました。
rating-late = 唯一解ですが、難易度を測る前に制限時間に達しました。

## repair

repair-added = ペアを1組入れ忘れていませんか？
repair-swapped = { $pair }と{ $other }が逆ではありませんか？
repair-moved = { $pair }は1マス{ $way }ではありませんか？
repair-moved-two = { $pair }は2マス{ $way }ではありませんか？
repair-moved-round = { $pair }は{ $way }へ1マス、{ $then }へ1マスの位置ではありませんか？
repair-add = { $one }と{ $other }にドットを追加します。
repair-swap = { $one }と{ $other }のドットを入れ替えます。
repair-move = { $one }のドットを{ $other }へ動かします。
repair-way-up = 上
repair-way-down = 下
repair-way-left = 左
repair-way-right = 右
repair-way-up-left = 左上
repair-way-up-right = 右上
repair-way-down-left = 左下
repair-way-down-right = 右下

## review

review-name = 振り返り
review-close = 振り返りを閉じる
review-title = あなたのゲーム
review-none = 振り返れるゲームがありません。残るのは、この端末でクリアした直近の数ゲームです。
review-point = 分かれ目 { $number }/{ $count }
review-moment-wrong = 最初の間違い
review-moment-shown = ここで間違いを教わりました
review-moment-hint = ここでヒントを使いました
review-idea = ここで使えた手筋は「{ $title }」です。{ $idea }
review-no-idea = ここにはコーチの知る短い理由がなく、試行錯誤が必要です。
review-skip = 省略
review-find = 探してみる
review-found = 見つけましたね！
review-end = 振り返りは以上です
review-ideas = 分かれ目になった手筋：{ JOIN($techniques, "、") }。
review-clean-title = ノーミス
review-clean = 盤面に残った間違いはなく、ヒントも使いませんでした。
review-unrecorded = この端末には、再現できる分かれ目の記録がありません。
review-needed = この盤面に必要な手筋：{ JOIN($techniques, "、") }。

## route

route-dot =
    { $which ->
        [upper] 上側の{ $colour }のドット
        [lower] 下側の{ $colour }のドット
        [left] 左側の{ $colour }のドット
       *[right] 右側の{ $colour }のドット
    }
route-end = { $colour }の先端
route-end-from = { $dot }から出たパイプの先端
route-leg = { $way }へ{ $count }マス
route-leg-bridge = 橋を渡って{ $way }へ{ $count }マス
route-clock = { $hour }時の方向へ1マス
route-warp = ワープを通る
route-zigzag = （{ JOIN($legs, "、") }）を{ $count }回
route-look = { $start }に注目しましょう。
route-from = { $start }から、{ JOIN($legs, "、") }。
route-joins = これで{ $pair }がつながります。
route-copied-right = 正しく写せています。
route-copied-not = この画像には、まだその変更がありません。
route-copied-partly = 一部は写せています。残り：{ $pairs }。
route-copied-wrong = { $pairs }がヒントと違う道を通っています。
route-unchanged = パイプに変化はありません。
route-change-joined = つないだ色：{ $pairs }。
route-change-longer = 伸ばした色：{ $pairs }。
route-change-redrawn = 引き直した色：{ $pairs }。
route-change-shorter = 縮めた色：{ $pairs }。
route-change-erased = 消した色：{ $pairs }。

## runtime

runtime-fault = Flowlinkの内部で問題が起きました。データは残っています。再読み込みしてもう一度お試しください。
runtime-part-failed = Flowlinkの一部を読み込めないか、実行できませんでした。接続を確かめて再読み込みしてください。データは残っています。
runtime-not-allowed = ブラウザがその操作を許可しませんでした。
runtime-unreadable = ファイルを読み込めませんでした。移動または変更された可能性があります。選び直してください。
runtime-no-webassembly = 解答とヒントに必要なWebAssemblyが、このブラウザでは無効です。ロックダウンモードなどの厳しいセキュリティ設定で無効になるので、その設定でこのサイトを許可してください。FlowlinkはSafari 16.4、ChromeまたはEdge 111、Firefox 121以降で動きます。
runtime-no-simd = このブラウザのWebAssemblyは、高速ソルバーに必要なSIMDに対応していません。FlowlinkはSafari 16.4、ChromeまたはEdge 111、Firefox 121以降で動きます。
runtime-new-version = Flowlinkの新しいバージョンがあります。データは引き継がれます。
runtime-update = 更新
runtime-stored = Flowlinkをオフラインで使えるようになりました。
runtime-not-stored = Flowlinkをオフライン用に保存できませんでした。
runtime-retry = 再試行
runtime-loading = 準備中…
runtime-no-python = Pythonを読み込めませんでした（{ $why }）。接続を確かめてください。
runtime-no-package = { $name }を読み込めませんでした（{ $why }）。もう一度解くと再試行します。
runtime-search-restarted = 探索が予期せず止まったため、再開しました。
runtime-solver-restarted = ソルバーが予期せず止まったため、再起動しました。盤面は無事です。
runtime-stopped-twice = この処理でソルバーが2回止まりました（{ $why }）。
runtime-why-connection = 接続に失敗
runtime-why-status = サーバーの応答は{ $status }
runtime-why-stalled = ダウンロードが停止
runtime-why-damaged = 受信したファイルが破損
runtime-why-script = スクリプトの取得に失敗
runtime-why-start = 起動に失敗
runtime-why-silent = 応答なし
runtime-why-ended = 強制終了
runtime-why-crashed = クラッシュ

## scale

scale-title = 難易度の決め方
scale-about = 点数は、できあがった盤面を同じサイズの盤面と比べて1〜100で測ります。上級の6×6でも、たいてい中級の14×14より早く解けます。
scale-tiers =
    <h2>4つの段階</h2>
    <tiers/>
scale-sample =
    { $tier ->
        [easy] { $score }点 · <unseen>この初級の盤面で</unseen>遊ぶ
        [medium] { $score }点 · <unseen>この中級の盤面で</unseen>遊ぶ
        [hard] { $score }点 · <unseen>この上級の盤面で</unseen>遊ぶ
       *[expert] { $score }点 · <unseen>この超上級の盤面で</unseen>遊ぶ
    }
scale-wrong-turns =
    <h2>迷い道を数える</h2>
    <p><strong>迷い道</strong>とは、解のパイプから外れる1歩のうち、注意深い人でも見ただけでは除外できないものです。Flowlinkはそうした人と同じ簡単なチェックを行い、残った迷い道を3回数えます。</p>
    <ol>
    <li><strong>ひと目で。</strong>道が1つならそこへ進む、マスを取り残さない、違う色をつながない、ループを作らない。そのうえで、全パイプに残る迷い道を数えます。</li>
    <li><strong>よく見て。</strong>「パイプは自身と並走しない」というチェックを加え、もう一度数えます。</li>
    <li><strong>解きながら。</strong>解を1本ずつたどります。迷い道が最も少ないパイプを選んで数え、それを引いてチェックし直す、という作業を完成まで続けます。</li>
    </ol>
    <p>同数のパイプは同時に引くので、盤面を回転、反転したり色を変えたりしても点数は変わりません。その盤面の解が満たさないチェックは使いません。</p>
scale-formula =
    <h2>計算式</h2>
    <formula>
    <term><var>点数</var> = 10</term>
    <term>+ 20 × <var>迷いやすさ</var></term>
    <term>+ 30 × <var>まばらさ</var></term>
    <term>+ 2 × <var>長さ</var></term>
    <term>− 6 × <var>大きさ</var></term>
    </formula>
    <p>結果は切り捨てて、1〜100に収めます。<strong>一辺</strong>はマスの数の平方根です。</p>
    <table>
    <thead><tr><th>項</th><th>意味</th></tr></thead>
    <tbody>
    <tr><th>迷いやすさ</th><td>「ひと目で」と「よく見て」の迷い道に、「解きながら」の迷い道の10倍を足し、解で使わないマス間のつながりの数で割った値。</td></tr>
    <tr><th>まばらさ</th><td>一辺をペアの数で割った値（最大2）。ドットが少ないほど手がかりも減ります。</td></tr>
    <tr><th>長さ</th><td>最長のパイプのマス数を一辺で割った値（最大5）。</td></tr>
    <tr><th>大きさ</th><td>一辺を5〜18に収めた値。大きな盤面ほど、同じ点数になるにはより迷いやすい必要があります。</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>Flowlinkの盤面の約束</h2>
    <ul>
    <li><strong>唯一解。</strong>空きマスを認めても別解がないことを証明済みです。</li>
    <li><strong>どの手にも理由がある。</strong>どの盤面もヒントの手筋で解き切れ、必要な最も難しい手筋をバッジに示します。</li>
    <li><strong>理詰め。</strong>バッジにそうあれば、頭の中で追えないほど長い仮定はいりません。</li>
    <li><strong>高度な手筋。</strong>新しく生成する超上級の盤面には、定石のどれかか仮定が必ず必要です。</li>
    <li><strong>正直な表示。</strong>上級のつもりで作っても、測って初級なら初級と呼び、探し直します。</li>
    </ul>
    <p>日替り（定番）はいつも上級か超上級で、月曜がいちばんやさしく、日曜がいちばん難しくなります。日替りや冒険などの収録済みの盤面は点数だけで段階が決まるため、超上級でも基本の手筋だけで解けることがあります。その場合はバッジに表示します。</p>

## screen

screen-count-pairs = ペア
screen-count-moves = 手数
screen-count-filled = 埋め率
screen-count-time = 時間
screen-percent = { $percent }%
screen-tool-undo = 戻す
screen-tool-redo = 進む
screen-tool-restart = 最初へ
screen-tool-edit = メモ
screen-tool-check = 確認
screen-tool-hint = ヒント
screen-solved = クリア！
screen-perfect = パーフェクト！
screen-gaps-title = あと少し
screen-gaps = ペアはすべてつながりましたが、まだ{ $count }マス空いています。
screen-solution-title = 解答
screen-solution = 自分のパイプは残っています。
screen-solution-leave = 自分のパイプへ
screen-notes = メモ
screen-no-pipe = ×印
screen-prompt-piece = 空きマスをドラッグして断片を引きます。
screen-prompt-cross = パイプが通らないマスの間をタップします。
screen-prompt-trial = 点線のパイプは仮置きです。
screen-trial-begin = 仮置き開始
screen-trial-drop = 取り消し
screen-trial-keep = 確定
screen-trial-begun = ここから引くパイプは仮置きです。
screen-trial-dropped = 盤面を仮置きの前に戻しました。
screen-trial-kept = 仮置きのパイプを確定しました。
screen-undone = 元に戻しました。
screen-redone = やり直しました。
screen-cleared = 盤面を消去しました。「戻す」でパイプを復元できます。
screen-pieces-changed = パイプの断片が変わりました。
screen-sides-marked = ×印は{ $count }か所です。
screen-joined = { $pair }がつながりました。{ $pairs }組中{ $joined }組が接続済みです。
screen-not-joined = { $pair }はつながっていません。{ $pairs }組中{ $joined }組が接続済みです。
screen-solution-shown = 盤面に解答を表示しています。
screen-solution-left = 自分のパイプに戻りました。
screen-which-side = パイプが通らないのはどの辺ですか？矢印を押すか、その向こうのマスを選んでください。
screen-no-such-side = その方向には、もともとパイプを引けません。
screen-holding = { $pair }をつかんでいます。矢印で引き、Enterで離します。
screen-holding-piece = パイプの断片をつかんでいます。矢印で引き、Enterで離します。
screen-blocked = その方向には進めません。

## shape

shape-title = サイズと形
shape-sizes = よく使うサイズ
shape-grid = マス目
shape-squares = 四角
shape-hexes = 六角
shape-shifted = 逆ずれ
shape-figure = 図形
shape-rotate = 回転
shape-mirror = 左右反転
shape-flip = 上下反転
shape-new = 新しい盤面です。前の盤面は「戻す」か「最近の盤面」で復元できます。
shape-done = 完了

## side

side-down = 下
side-up = 上
side-down-right = 右下
side-down-left = 左下
side-up-left = 左上
side-up-right = 右上
side-left = 左
side-right = 右

## solve

solve-title = 盤面を解く
solve-screenshot = スクショから
solve-no-spoilers = 解を隠す
solve-solve = 解く
solve-solving = 計算中…
solve-edit = 編集
solve-edit-board = 盤面を編集
solve-example = 例題を試す
solve-hint = ヒントを見る
solve-again = 再試行
solve-limits = 上限を変更
solve-reading = 読込中…
solve-reading-board = 盤面を読み込み中…
solve-cancel = 中止
solve-cancelled = 中止しました。
solve-cancelled-unknown = 中止しました。この盤面についてはまだ何もわかっていません。
solve-live-waiting = ペアがそろうのを待機中
solve-live-loose-checking = 空きマス可：確認中…
solve-live-loose = 空きマス可：{ $verdict }
solve-no-engine = 「{ $asked }」というエンジンはありません。{ JOIN($engines, "、") }から選んでください。
solve-link-refused = リンクを開けませんでした。{ $why }
solve-link-correct = 修正
solve-file-skipped = 盤面{ $number }は飛ばしました。{ $why }
solve-file-end = ファイルのその方向には、もう盤面がありません。
solve-joining = すべてのペアをつなぐ方法を探しています。
solve-proving = 唯一解かどうか確認中…
solve-ruled-out = 可能性の{ $percent }%を除外しました。
solve-by-engine = エンジン「{ $engine }」で{ $time }探索しました。
solve-spoken = { $title }。{ $text }
solve-check-dots = 公開されているレベルはほぼすべて唯一解なので、ドットを確かめてください。
solve-by-parity = この盤面は、探索せずに市松チェックで判定しました。
solve-how = ソルバーのしくみ
solve-details = 詳細
solve-failed = 探索できませんでした
solve-found = 解が見つかりました
solve-solution = 解答
solve-first = 解1
solve-second = 解2
solve-copy = 解答をコピー
solve-copied = 解答を文字の盤面としてコピーしました。
solve-tap-dot = ドットをタップするとパイプが出ます。
solve-colours-shown = 表示中の色
solve-replay = 再生
solve-colours-count = { $count }/{ $total }
solve-pair-shown = { $name }を表示しました。
solve-pair-hidden = { $name }を隠しました。
solve-loose-solves = ナンバーリンクのように空きマスを認めれば解けます。
solve-loose-accept = 空きマス可に
solve-loose-ask = 空きマス可でも唯一解？
solve-loose-checking = 空きマス可で確認中…
solve-loose-unique = はい、空きマスを認めても唯一解です。
solve-loose-undecided = 空きマス可の場合は、判定できないまま探索が終わりました。
solve-loose-several = いいえ、空きマスを残すつなぎ方もあります。
solve-loose-solution = 空きマス可
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = 元のレベルと見比べて、当てはまるものを直してください。
solve-repair-shared = そのマスには候補が複数あります。番号をタップしてください。
solve-repair-looking = ずれたドットや抜けたドットを探しています…
solve-repair-none = ずれたドットや抜けたドットは見つかりませんでした。元のレベルと見比べて、違うドットをドラッグしてください。
solve-repair-other = 別の案
solve-repair-accept = 修正
solve-repair-decline = このままでよい
solve-letters-dots = ドットに
solve-letters-pipes = パイプにも
solve-letters-numbers = 数字（白地に黒）
solve-engine-auto = 自動
solve-engine-core = core（最速）
solve-engine-pysat = pysat（python-sat）
solve-engine-cdcl = cdcl（PythonのSAT）
solve-engine-astar = astar（最良優先）
solve-engine-grow = grow（候補の少ない順）
solve-limit-none = なし
solve-limit-seconds = { $count }秒
solve-limit-minutes = { $count }分
solve-limit-steps = { $count }
solve-setting-board = 盤面
solve-setting-letters = 文字
solve-setting-shading = 市松模様
solve-setting-shading-hint = マスを数えやすくします。四角のマス目専用です。
solve-setting-live = 編集中に確認
solve-setting-live-hint = 編集のたびに、唯一解かどうかを表示します。
solve-setting-search = 探索
solve-setting-engine = エンジン
solve-setting-timeout = 制限時間
solve-setting-steps = ステップ上限

## start

start-daily-text = { $date }。みんな同じ問題です。
start-daily = 今日の問題
start-stuck = 解けないときは
start-stuck-text = 理由付きのヒントも、解答全体も見られます。
start-learn = 遊び方を学ぶ
start-learn-text = ルールは1分。上級者のコツも学べます。
start-name = Flowlink
start-tagline = ドットをつないで、盤面を埋めよう。
start-kinds = Flow Freeとナンバーリンクに対応
start-bring = レベルを取り込む
start-screenshot = スクショから
start-screenshot-hint = 端末の外には送りません
start-tap = タップで入力
start-tap-hint = 空の盤面にドットを配置
start-open = 貼り付け・開く
start-open-hint = 文字の盤面、リンク、ファイル
start-resume = 前回のレベルの続き
start-mistakes = 間違ったパイプの表示

## step

step-key-spot = ここに注目
step-key-end = この端
step-key-ends = つなぐ端
step-key-entrant = 進入できる
step-key-half = 半分と数える
step-key-way = 通れる道
step-key-shut = 通れない
step-key-supposed = 仮定
step-key-forced = 続く手
step-key-certain = 確定
step-key-culprit = 今のパイプ
step-key-touching = 並走
step-key-fault = 問題点
step-key-no-dot = ドットなし
step-key-diagonal = 斜めの線
step-key-route = 経路の例
step-key-wall = 壁
step-key-edge = 通り抜け不可
step-key-rim = 越えられない
step-key-reach = 届く範囲
step-key-area = 領域
step-key-opening = 出入口
step-key-gap = すき間
step-key-counted = 端
step-key-order = 線に沿った順
step-key-ignored = ここでは無視
step-key-light = 明
step-key-dark = 暗
step-end = { $pair }の端（丸印）
step-loose-end = 断片の端（丸印）
step-shut-colours = ×の道は、違う色をつないでしまいます。
step-shut-loop = ×の道は、ループを作ってしまいます。
step-shut-dead-end = ×の道は行き止まりです。
step-shut-known = ×の道は、すでに通れないとわかっています。
step-shut-bend = ×の道はUターンになり、この問題ではありえません。
step-shut-alongside = ×の道では、色のついた2{ $unit }でパイプが自身と並走します。この問題ではありえません。
step-shut-other-half = ×の道では、両側から来た{ $pair }どうしが、色のついた{ $unit }で並走します。この問題ではありえません。
step-one-way = { $end }に残る道は1つだけです。
step-runs-on = その先も一本道です。
step-runs-on-past = その先も一本道です。×の道では違う色がつながってしまいます。
step-two-sides = 印の{ $unit }も埋める必要があります。通れる辺は2つだけなので、両方を通ります。
step-two-sides-each = 印の{ $unit }はどれも埋める必要があります。通れる辺は2つだけなので、両方を通ります。
step-touch = { $pair }の両端（丸印）は隣り合っています。この問題に自身と並走するパイプはないので、ここでつながります。
step-nest =
    { $count ->
        [1] 印の{ $unit }は、新しい曲がり角の内側です。そこへつなぐとUターン（×）になるので、ここも曲がります。
       *[other] 印の{ $unit }は、どれも1つ前の曲がり角の内側です。そこへつなぐとUターン（×）になるので、同じように曲がります。
    }
step-rest = あとは必然的に決まります。
step-rest-crosses = ×の道は、{ JOIN($faults, "か、") }ことになるので通れません。
step-rest-squares = 印の{ $unit }は、通れる辺が2つだけです。
step-rest-touch = 隣り合った同じ色の端はつながります。
step-would-colours = 違う色をつなぐ
step-would-loop = ループを作る
step-would-dead-end = 行き止まりに入る
step-would-known = 除外済みの場所に入る
step-would-alongside = 自身と並走する
step-ways = { $end }が進める道は、矢印の{ $count }通りです。
step-sides = 印の{ $unit }も埋める必要があります。パイプは矢印の{ $count }辺のうち2つを通ります。
step-suppose = パイプが「?」の方向（破線）へ進むと仮定します。
step-suppose-instead = この道はだめでした。今度は「?」の方向へ進むと仮定します。
step-suppose-unused = ×の道をパイプが通らないと仮定します。
step-same-again = ここも同じです。{ $end }が「?」へ進むと、斜めの点線に沿って曲がり角が続き、それを止めるドットがありません。
step-way-left =
    { $count ->
        [1] 試した道（×）はだめでした。{ $end }に残る道は1つだけです。
       *[other] 試した道（×）はすべてだめでした。{ $end }に残る道は1つだけです。
    }
step-side-left = つまり、試した辺だけでは印の{ $unit }を通れません。残るこの辺が必要です。
step-sides-left = 試した道はだめでした。印の{ $unit }の通り方は1つだけです。
step-used = これはだめなので、パイプはここを通ります。
step-unused = これはだめなので、パイプは×の道を通りません。
step-clash-colours = しかし、それでは色の違う{ JOIN($pairs, "と") }がつながります。
step-clash-alongside = しかし、それでは色のついた{ $unit }でパイプが自身と並走します。この問題ではありえません。
step-clash-loop = しかし、それではループができます。
step-clash-shut = しかし、その道は通れません。
step-stranded =
    { $count ->
        [0] すると印の{ $unit }は通れる辺がなくなり、埋められません。
       *[other] すると印の{ $unit }は通れる辺が1つだけになります。埋めるには2つ必要です。
    }
step-trapped = すると{ $end }の進む道がなくなります。
step-no-dot = 点線上に続く曲がり角を止めるドットもありません。
step-must-join = ここで{ $pair }を見ましょう。丸印の両端は、これからつなぐ必要があります。
step-cut-off = { $pair }の一方の端は、金色のふちの内側（色のついた領域）にしか届きません。もう一方は外側なので、つながりません。
step-walled-in = { $pair }の一方の端は金色のふちに閉じ込められ、もう一方とつながりません。
step-area = ここで色のついた領域を見ましょう。ここもパイプで埋める必要があります。
step-area-with-piece = ここで色のついた領域を見ましょう。中の断片は、どこかにつなぐ必要があります。
step-no-entry = 金色のふちに囲まれていて、どのパイプも入れません。
step-no-exit = ここへ進めるのは丸印の端（{ $pairs }）だけです。両端がそろう色はないので、どれが入っても行き止まりです。
step-sealed-twice = 領域は2つに分かれています。どちらも出入りできるのは{ $pair }だけですが、1本で両方は回れません。
step-bystanders = 丸印の端（{ $pairs }）は入れますが、そこからもう一方の端には届きません。
step-pocket = 入口は印の{ $unit }だけなので、入ったパイプは同じところを通らないと出られません。
step-odd = 金色のふちの内側にある端は{ $count }個で、奇数です。端は2つずつつながるので、1つ余ります。
step-gap =
    { $count ->
        [1] ここで印の{ $unit }を見ましょう。パイプ1本分のすき間です。
       *[other] ここで印の{ $count }{ $unit }を見ましょう。パイプ{ $count }本分のすき間です。
    }
step-needs-gap = { $pair }はこのすき間を通るしかありません。通らないと、一方の端（丸印）が色のついた領域から出られず、もう一方に届きません。
step-only-gap = { $pair }はこのすき間を通るしかありません。一方の端（丸印）には、ほかに出口がありません。
step-overfull = つまり{ $pairs }は、どれもすき間を通ることになります（細い線）。これでは1本入りきりません。
step-must-both-join = ここで{ $first }と{ $second }を見ましょう。どちらも丸印の両端をつなぐ必要があります。
step-barrier = パイプは金色の線を越えられません。この線は壁、パイプ、ドットに沿って続き、角だけで接するドットの間でも途切れません。
step-barrier-crosses = ×の道もこの線の一部です。
step-barrier-pieces = 断片も道をふさぎます。
step-alternate = 4つの端はすべてこの線上にあります。番号順にたどると、{ $first }（1）、{ $second }（2）、{ $first }（3）、{ $second }（4）と交互に並びます。
step-route = { $first }が細い線に沿って1と3をつなぐとします。
step-route-other = { $first }が反対側を回るとします。
step-route-shuts-in = すると{ $number }は色のついた領域に閉じ込められ、{ $other }に届きません。
step-route-blocks = すると{ $number }は出口がなくなり、{ $other }に届きません。
step-would-cross = 1と3をどうつないでも同じです。金色の線の裏は回れないので、2と4が分断されます。{ $first }と{ $second }の両方はつなげません。
step-shades = 金色のふちで閉じた領域です。{ $unit }を市松模様に塗ると、パイプは明暗を交互に通るので、数がつり合うはずです。
step-miscounted = 丸印の端はあと1歩で済むので、半分と数えます。明は{ $light }、暗は{ $dark }で、つり合いません。

## storage

storage-blocked = このブラウザでは保存が許可されていません。機能はすべて使えますが、タブを閉じるとデータは失われます。
storage-full = ブラウザの保存領域がいっぱいで、最新のデータを保存できていません。ページを離れる前に、記録を書き出すか空きを作ってください。
storage-damaged = 保存データの一部を読み込めませんでした。そのデータには手を付けず、新しいデータは別に保存します。
storage-newer = 保存データの一部は新しいFlowlinkのものです。そのデータには手を付けず、新しいデータは別に保存します。

## studio

studio-title = 問題を作る
studio-generate = 生成
studio-pack =
    { $count ->
        [0] パック
       *[other] パック · { $count }
    }
studio-open-hint = 文字の盤面、リンク、ファイル、画像
studio-rating = { $tier } · { $score }
studio-needs-fill = 全マス前提
studio-fill = ペアで埋める
studio-solution = 解答
studio-solutions = 解の一覧
studio-toggle-pipes = パイプの表示を切り替え
studio-why-not = 原因は？
studio-unique = 唯一解にする
studio-add = パックに追加
studio-added = 追加済み
studio-findings = 分析
studio-findings-close = 分析を閉じる
studio-only = 唯一の解
studio-shared = すべての解に共通
studio-numbered = 解 { $number }/{ $count }
studio-numbered-at-least = 解 { $number }/{ $count }以上
studio-not-sure = 判定不能
studio-move-dot = 印のドットをドラッグするか、戻ってペアを1組消してください。
studio-add-pairs = 「唯一解にする」でペアを足すと、埋まるかもしれません。
studio-back = 下書きに戻る
studio-previous = 前の解
studio-next = 次の解
studio-shared-note = 共通するつながりを表示しています。何もないところに新しいペアが必要です。
studio-unique-done = どれも唯一解です。追加や移動をしたドットには印が付いています。
studio-unique-done-rerouted = どれも唯一解です。追加や移動をしたドットには印が付いています。移動と分割では経路は保たれますが、ペアの追加では図のように変わることがあります。
studio-unique-asymmetric = 対称なし
studio-unique-added = ペアを{ $count }組追加
studio-unique-shifted = 端を{ $count }個移動
studio-unique-cut =
    { $count ->
        [1] 経路1本を2つに分割
       *[other] 分割で{ $count }組追加
    }
studio-unique-searching = 探索中
studio-unique-looking = 最小の変更を探しています。結果はいつでも選べます。
studio-order-one = 盤面を生成
studio-order-many = 問題を生成
studio-order-variant = 種類
studio-order-tier = 難易度
studio-order-any-tier = 任意
studio-order-graded = 初級〜超上級
studio-order-sizes = サイズ
studio-order-one-size = すべて同じ
studio-order-growing = 徐々に+{ $count }
studio-order-pairs = ペア数
studio-order-any-pairs = 任意
studio-order-symmetry = 対称性
studio-order-asymmetric = なし
studio-order-half = 点対称
studio-order-mirror = 線対称
studio-order-stop = 停止
studio-order-progress = { $count }問中{ $number }問目を作成中…
studio-order-exhausted = { $count }問作ったところで、新しい盤面が見つからなくなりました。
studio-order-own-shape = この盤面の形
studio-order-making = 問題を作成中
studio-order-looking = 条件に合う盤面を探しています…
studio-elsewhere = puzz.linkとPenpa+
studio-bookmark = Flowlinkへ
studio-bookmark-about = 下書きをここに取り込むには、このボタンをブックマークにドラッグするか、コピーしてブックマークのURLにします。そのあと、puzz.linkやPenpa+でそのブックマークを選びます。
studio-bookmark-drag = このボタンをブックマークバーにドラッグしてください。
studio-book-author = 著者
studio-book-copyright = 奥付
studio-book-no-copyright = なし
studio-book-thick = 24ページ以上にする
studio-book-thick-about = オンデマンド製本に必要な最少ページ数です。オフにすると紙を節約できます。
studio-book-size = サイズ
studio-book-page = 用紙
studio-paper-other = ほかのサイズ
studio-book-per-page = 1ページの問題数
studio-book-style = スタイル
studio-book-most = 入るだけ
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = レター
studio-paper-6x9in = 6×9インチ
studio-style-colour = カラー
studio-style-numbers = 数字（白黒）
studio-book-left-out = 第{ $number }問は除外しました。{ $why }
studio-book-summary = 全{ $puzzles }問、{ $pages }ページです。印刷所に出すときは、倍率100%でPDFに保存してください。
studio-book-print = 印刷・PDF保存
studio-book-checking = 盤面を確認中

## technique

technique-title-forced-run = 一本道
technique-idea-forced-run = 道が1つしかない端は、そこへ進みます。
technique-title-corner = 角
technique-idea-corner = 通れる辺が2つだけのマスは、その両方を使います。
technique-title-bridge = 橋
technique-idea-bridge = 橋の通路はすべて埋まり、橋の上では曲がりません。
technique-title-follow-neighbour = 隣に沿う
technique-idea-follow-neighbour = そばのくぼみは、そのパイプでしか埋められません。
technique-title-no-u-turn = Uターン禁止
technique-idea-no-u-turn = パイプは自身と並走しません。
technique-title-hug-the-wall = 壁沿い
technique-idea-hug-the-wall = 同じ壁に接し、間に何もない両端は、ほぼ必ず壁沿いにつながります。
technique-title-dead-end = 行き止まり
technique-idea-dead-end = マスを取り残したり、端を閉じ込めたりしてはいけません。
technique-title-diagonal = 曲がり角とドット
technique-idea-diagonal = 曲がり角の内側には次の曲がり角ができ、ドットに着くまで斜めに続きます。
technique-title-cut-off = 分断禁止
technique-idea-cut-off = どのペアにも、両端を結ぶ道が必要です。
technique-title-sealed-area = 孤立領域
technique-idea-sealed-area = どの領域にも、出入りできる色が必要です。
technique-title-chokepoint = 関所
technique-idea-chokepoint = 2組のペアが同じマスを通ることはできません。
technique-title-which-way-round = どちら回り
technique-idea-which-way-round = 壁沿いに端が交互に並ぶ2組のペアは、交差してしまいます。
technique-title-narrow-gap = すき間の幅
technique-idea-narrow-gap = すき間を通れるパイプは、そのマスの数までです。
technique-title-chessboard = 市松の偶奇
technique-idea-chessboard = パイプは明暗を交互に通るので、領域の明暗はつり合うはずです。
technique-title-what-if = 仮定
technique-idea-what-if = 1手を仮定し、そこから決まる手をたどって破綻を見つけます。
technique-title-reveal = 解答から

## tier

tier-easy = 初級
tier-medium = 中級
tier-hard = 上級
tier-expert = 超上級

## triage

triage-piece = { $place }の断片
triage-pipe-from = { $dot }から出たパイプ
triage-count =
    { $total ->
        [1] 引いたパイプは間違っています。
       *[other] パイプ{ $total }本のうち{ $count }本が間違っています。
    }
triage-unsure = 時間が足りず、ほかのパイプの一部は未確認です。
triage-erase = { $pipes }を消しましょう。
triage-cut = { $pipes }を途中まで戻しましょう。
triage-keep-part = 残すのは、{ $start }から{ JOIN($legs, "、") }の部分だけです。
triage-pieces = ドットにつながっていない断片を{ $count }個消しましょう。
triage-keep-rest = ほかはそのままで大丈夫です。
triage-no-such-mistake = そのパイプは間違いには含まれません。
triage-cuts-off =
    { $count ->
        [1] { $pipes }が{ $pair }を分断していて、両端を結ぶ道が残っていません。
       *[other] { $pipes }が合わさって{ $pair }を分断していて、両端を結ぶ道が残っていません。
    }
triage-cuts-itself-off = { $pipe }には、もう一方の端へ行く道が残っていません。
triage-shuts-in =
    { $count ->
        [1] { $pipes }が{ $end }を閉じ込めていて、出口がありません。
       *[other] { $pipes }が合わさって{ $end }を閉じ込めていて、出口がありません。
    }
triage-trapped = { $end }は行き止まりに入っています。
triage-strands =
    { $count ->
        [1] { $pipes }のせいで、{ $square }が取り残されます。
       *[other] { $pipes }のせいで、{ $square }が取り残されます。
    }
triage-no-side = 埋める必要があるのに、どのパイプも届きません。
triage-one-side = 通れる辺が1つだけで、入ると出られず、埋められません。
triage-seals =
    { $count ->
        [1] { $pipes }が{ $area }を孤立させています。
       *[other] { $pipes }が合わさって{ $area }を孤立させています。
    }
triage-pocket =
    { $count ->
        [1] { $pipes }のせいで、{ $area }の出入口が1つしかありません。
       *[other] { $pipes }のせいで、{ $area }の出入口が1つしかありません。
    }
triage-to-fill = そこもパイプで埋める必要があります。
triage-to-join = 中の断片は、どこかにつなぐ必要があります。
triage-squeezes = { $pipe }のせいで、{ $pairs }の通る幅が足りません。
triage-tangles = { $pipe }のせいで、{ $pairs }が交差せずには通れません。
triage-both = つまり両方は残せません。ソルバーによると、どちらも間違いです。
triage-alongside = { $pipe }は、色のついた{ $unit }が接するところで自身と並走しています。このレベルにそのようなパイプはありません。
triage-alongside-at = { $pipe }は、{ $place }の{ $unit }のそばで自身と並走しています。このレベルにそのようなパイプはありません。
triage-loop = { $pipe }はループになっています。
triage-blind-alley = { $pipe }は袋小路に入っています。
triage-into-itself = { $pipe }は自身にぶつかります。
triage-taken = { $square }は{ $other }が使うので、{ $pipe }は通れません。
triage-elsewhere = { $square }のパイプは別の方向へ進むはずなので、{ $pipe }は今のままでは残せません。
triage-suppose = { $pipe }を今のまま残すとします。
triage-without = { $pipe }は、必ず引くことになる手を邪魔しています。間違った部分がないものとして考えてみましょう。
triage-summed-up = 途中は省きますが、ヒントを順にたどると、これらのパイプが決まります。
triage-back = ここで、{ $pipe }を引いたとおりに戻してみます。

## typed

typed-too-large = 盤面が、扱える最大の{ $most }x{ $most }を超えています。
typed-no-grid = { NUMBER($line, useGrouping: 0) }行目：{ $text } はサイズの指定ですが、後に盤面がありません。{ $how }
typed-encoding = { NUMBER($line, useGrouping: 0) }行目：{ $text } にUTF-8でないバイトがあります。ファイルをUTF-8で保存してください。
typed-honeycomb = { NUMBER($line, useGrouping: 0) }行目：{ $text } 以降の行が六角マスのようにずれていますが、テキストでは六角マスを表せません。JSONか編集画面を使ってください。四角のマスなら、字下げをそろえてください。
typed-unread =
    { $kind ->
        [json] { NUMBER($line, useGrouping: 0) }行目：キー { $text } を持つ別のプログラムのJSONのようですが、この形式は読み込めません。{ $how }
        [list] { NUMBER($line, useGrouping: 0) }行目：{ $text } はプログラムのリストのようですが、この形式は読み込めません。{ $how }
        [markup] { NUMBER($line, useGrouping: 0) }行目：{ $text } はXMLかTOMLのようですが、この形式は読み込めません。{ $how }
       *[row] { NUMBER($line, useGrouping: 0) }行目：{ $text } は盤面のマスかドットのようですが、この形式は読み込めません。{ $how }
    }
typed-impossible = これは別のソルバーの出力 "IMPOSSIBLE" で、盤面を含みません。
typed-uneven = { NUMBER($line, useGrouping: 0) }行目、{ NUMBER($column, useGrouping: 0) }文字目：盤面の{ $row }行目は{ NUMBER($count, useGrouping: 0) }マスですが、盤面の幅は{ $width }マスです。
typed-caption = { NUMBER($line, useGrouping: 0) }行目の { $text } は、盤面の行ではなく見出しとみなしました。
typed-margin = 座標の行や列は除きました。
typed-short-rows = 短い行は、{ NUMBER($width, useGrouping: 0) }列になるまで空きマスで補いました。
typed-wrong-size = { NUMBER($line, useGrouping: 0) }行目のサイズは { $text } ですが、その下の盤面は幅{ NUMBER($width, useGrouping: 0) }、高さ{ NUMBER($height, useGrouping: 0) }です。
typed-title = { NUMBER($line, useGrouping: 0) }行目の { $text } はこの盤面のサイズではないため、タイトルとみなしました。
typed-not-the-pairs = { NUMBER($line, useGrouping: 0) }行目の { $text } は、この盤面のペア数（{ NUMBER($pairs, useGrouping: 0) }組）と合いません。
typed-unmet = { NUMBER($line, useGrouping: 0) }行目に { $text } とありますが、読み込んだ盤面にそれに当たるものはありません。
typed-switch = { NUMBER($line, useGrouping: 0) }行目：{ $text } は "on" か "off" にしてください。
typed-shape = { NUMBER($line, useGrouping: 0) }行目：{ $text } はテキストでは表せない形です。文字の盤面で表せるのは穴（"#"）と橋（"+"）だけです。それ以外はJSONか編集画面を使ってください。
typed-spaces = 空白は1つずつマスとして読みました。
typed-as-empty = { $text } のマスは空きマスとして読みました。
typed-as-holes = { $text } のマスは穴として読みました。
typed-as-bridges = { $text } のマスは橋として読みました。
typed-solution = 解答が貼り付けられたため、各パイプの両端をドットとみなしました。
typed-unclear-solution = 空きマスがないので解答のようですが、ドットの位置を特定できません。ドット以外のマスはすべて "." にしてください。
typed-full = 空きマスがありません。これが解答なら、どのパイプも長さ2マスです。
typed-array-large = { NUMBER($line, useGrouping: 0) }行目：配列の入れ子が深すぎるか長すぎて、盤面ではありえません。
typed-array-open = { NUMBER($line, useGrouping: 0) }行目：ここで開いた括弧が閉じていません。
typed-list-how = 最初に "5 5" のようにサイズを書き、続けて "(0, 0) (4, 1)" のように1行に1組ずつ書いてください。
typed-list-unpaired =
    { $count ->
        [1] { NUMBER($line, useGrouping: 0) }行目：{ $text } は座標のようですが、{ $label } のドットがこれ1つしかありません。
       *[other] { NUMBER($line, useGrouping: 0) }行目：{ $text } は座標のようですが、{ $label } のドットが{ NUMBER($count, useGrouping: 0) }個あります。
    }
typed-list-taken = { NUMBER($line, useGrouping: 0) }行目：この座標リストでは、{ $point } にすでにドットがあります。
typed-list-outside = { NUMBER($line, useGrouping: 0) }行目：{ $point } は、この座標リストの盤面の外です。
typed-list-size = { NUMBER($line, useGrouping: 0) }行目：この座標リスト（ペア{ NUMBER($pairs, useGrouping: 0) }組）の上に、合うサイズの指定がありません。{ $how }
typed-list-unlike = { NUMBER($line, useGrouping: 0) }行目：座標リストのようですが、{ $text } はほかの行のようなドットでもペアでもありません。{ $how }
typed-drawn = 解答の図なので、ラベルをドットとみなしました。幅{ $width }、高さ{ $height }です。
typed-drawn-dead-end = { NUMBER($line, useGrouping: 0) }行目：解答の図のようですが、{ NUMBER($column, useGrouping: 0) }文字目のパイプ { $text } がどこにもつながっていません。
typed-drawn-stray = { NUMBER($line, useGrouping: 0) }行目：{ $text } は解答の図の一部ではありません。
typed-drawn-loose = 解答の図のようですが、ドットから出ていないパイプがあります。
typed-guess = この盤面は推測です。上に { $heading } の行を加えると確定します。
typed-chosen = 入力からは{ $doubts }がはっきりしません。唯一解になるのはこの読み方だけです。上に { $heading } の行を加えると確定します。
typed-unsolved = この盤面は推測で、解も見つからないため、読み違いの可能性があります。正しければ、上に { $heading } の行を加えてください。空きマスを認めるなら "# fill: off" を加えてください。
typed-undecided = 入力からは{ $doubts }がはっきりせず、ソルバーでも決められません。次のどれかの行を盤面の上に加えてください：{ OR($headings) }。
typed-none-solves = どの読み方でも解がないため、おそらく読み違いです。次のどれかが入力を完全に表している場合に限り、その行を盤面の上に加えてください：{ OR($headings) }。
typed-not-borne-out = それを除いた盤面は唯一解と確認できなかったため、おそらく読み違いです。それが問題の一部でない場合に限り、盤面の上に { $heading } の行を加えてください。
typed-against-custom = 記号を通常の意味で読むとこの盤面には解がありませんが、穴を別のものとして読むと解がちょうど1つあります。空きマスは「.」、穴は「#」、橋は「+」と書いてください。このままで正しければ、上に { $heading } という行を入れてください。
typed-unused = { NUMBER($line, useGrouping: 0) }行目：{ $text } は使いませんでした。
typed-stopped = それを除いて盤面を推測することはしません。無視してよければ、盤面の上に { $heading } の行を加えてください。
typed-not-so = { NUMBER($line, useGrouping: 0) }行目：盤面を { $text } として読むことはできません。
typed-doubt-size = サイズ
typed-doubt-base = 0と1のどちらから数えるか
typed-doubt-marks = どの記号が穴か
typed-doubt-order = 数の順序
typed-doubt-form = マス目かリストか

## ui

ui-close = 閉じる
ui-cancel = キャンセル
ui-dismiss = 閉じる
ui-count-rows = 行
ui-fewer-rows = 行を減らす
ui-more-rows = 行を増やす
ui-count-columns = 列
ui-fewer-columns = 列を減らす
ui-more-columns = 列を増やす
ui-count-puzzles = 問題数
ui-fewer-puzzles = 問題を減らす
ui-more-puzzles = 問題を増やす
ui-copied = コピーしました。
ui-copy = コピー
ui-copy-box = コピーするテキスト
ui-copy-refused = このブラウザではページからコピーできません。ここからテキストをコピーしてください。
ui-page-failed = ページを読み込めませんでした
ui-try-again = 再試行

## verdict

verdict-solved = 解けました。
verdict-solved-and = 解けました。{ $detail }
verdict-one = これが唯一の解です。
verdict-several = 解は複数あります。
verdict-unproven =
    { $limit ->
        [time] 別解がないと確かめる前に、探索が制限時間に達しました。
        [steps] 別解がないと確かめる前に、探索がステップ上限に達しました。
        [memory] 別解がないと確かめる前に、探索のメモリが足りなくなりました。
       *[none] 別解がないと確かめる前に、探索が止まりました。
    }
verdict-undecided =
    { $limit ->
        [time] 解が見つかる前に、探索が制限時間に達しました。解がある可能性は残っています。
        [steps] 解が見つかる前に、探索がステップ上限に達しました。解がある可能性は残っています。
        [memory] 解が見つかる前に、探索のメモリが足りなくなりました。解がある可能性は残っています。
       *[none] 解が見つかる前に、探索が止まりました。解がある可能性は残っています。
    }
verdict-fills = この解は全マスを埋めます。
verdict-leaves-gaps = この解では空きマスが残ります。
verdict-none = 解はありません。どう引いても、すべてのペアをつなぐことはできません。
verdict-none-filling = 解はありません。どう引いても、すべてのペアをつないで全マスを埋めることはできません。
verdict-none-holding =
    { $fill ->
        [false] 解はありません。指定のつながりを使うと、すべてのペアをつなぐことはできません。
       *[true] 解はありません。指定のつながりを使うと、すべてのペアをつないで全マスを埋めることはできません。
    }
verdict-title-none = 解なし
verdict-title-undecided = まだ不明
verdict-title-unproven = 解けました（証明未完）
verdict-title-several = 解けました（別解あり）
verdict-title-one = 解けました
verdict-badge-none = 解なし
verdict-badge-undecided = 未判定
verdict-badge-unproven = 解あり・唯一解は未証明
verdict-badge-several = 別解あり
verdict-badge-one = 唯一解
verdict-badge-fills = 全マス使用
verdict-badge-leaves-gaps = 空きマスあり

## view

view-zoom-out = 縮小
view-zoom-fit = 盤面全体を表示
view-zoom-in = 拡大
view-board = 盤面
view-grid = { $name }、縦{ $rows }マス、横{ $columns }マス
view-polygons = { $name }、{ $cells }マス
view-cell = { $place }、{ JOIN($contents, "、") }
view-cell-empty = { $place }、空き
view-hole = 穴
view-bridge = 橋
view-dot = ドット{ $pair }
view-lone = 相手はまだなし
view-pipe = パイプ{ $pair }
view-piece = パイプ
view-wall = { $side }に壁
view-warp = { $place }へのワープ
view-mark-focus = ここに注目
view-mark-evidence = 根拠
view-mark-wrong = 間違いの印
view-mark-empty = まだ埋まっていないマス
view-mark-difference = 解によって異なる
view-mark-maybe = 仮定のパイプ
view-mark-cross = ×印の辺
view-mark-miscrossed = 間違った×印
view-mark-trial = 仮置き
view-mark-erase = 消すパイプ
view-mark-cut = パイプを切る位置

## way

way-up = 上
way-down = 下
way-left = 左
way-right = 右
way-up-left = 左上
way-up-right = 右上
way-down-left = 左下
way-down-right = 右下
way-to = { $way }（{ $place }）
way-through-warp = { $way }のワープ先
way-through-warp-to = ワープ先の{ $place }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, "") }
words-capitalised = { $name }
