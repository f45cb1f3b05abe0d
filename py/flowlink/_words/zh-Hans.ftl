### Simplified Chinese. Model-translated: no native speaker has reviewed it.
### The player is 你. Punctuation is full-width, and no space stands between Chinese and a number or a name.
###
### board 棋盘, square and cell 格子, dot 圆点, pair 一对, pipe and flow 管道, end 端头, loose piece 悬空管道, link 连线,
### join 连通, fill 填满, fill off 可留空, bridge 桥, lane 通道, warp 传送门, wall 墙, hole 空洞, hexes 六边形,
### solution 解 (答案 when it is shown), hint 提示, check 检查, explain 讲解, lesson 课程, drill 习题, review 复盘,
### trial 试走, "no pipe" 禁行, daily 每日谜题, Journey 旅程, free play 自由模式, pack 题集, par 参考用时, streak 连胜,
### Numberlink 数连, solver 求解器, technique 技巧, pattern 定式, forced 必走, fault 矛盾, U-turn 掉头, bend 弯道,
### run alongside itself 贴着自己走, dead end 死路, loop 闭环, gap 缺口, what-if 假设推理, chessboard 黑白格,
### light and dark squares 浅格 and 深格. A board's row is 第N行, and a line of input 文本第N行.
### In route-leg and route-leg-bridge a word joiner (U+2060) keeps the number on one line with 格.

## advice

advice-solved = 棋盘已解开。
advice-unknown = 求解器在这个棋盘上超时了，无法判断对错。
advice-unchecked = 求解器还没检查完你的管道就超时了。
advice-bad-until = until 必须是 "idea"、"drawable" 或 "pipe"，不能是 { $given }。
advice-step-hole = 管道不能穿过空洞。
advice-step-wall = 管道不能穿墙。
advice-step-jump = 管道不能跳格。
advice-step-bridge = 管道不能在桥上转弯。
advice-step-back = 管道不能原路折返。
advice-unexplained = 没有简短的理由，但求解器已证明：没有哪个解是这样走的。
advice-unexplained-together = 没有简短的理由，但求解器已证明：保留你的其他管道时，没有哪个解是这样走的。
advice-unexplained-mark = 没有简短的理由，但求解器已证明：必有管道穿过这个标记。
advice-stuck-time = 寻找理由时到了时限。
advice-stuck-search = 靠规则推不出下一步。棋盘有唯一解，但只能靠搜索找到。
advice-stuck-several = 靠规则推不出下一步。棋盘不止一个解，推理无法从中取舍。
advice-stuck-undecided = 靠规则推不出下一步。求解器已超时，没能确定棋盘是否有唯一解。
advice-from-the-solution = 这一步取自求解器的解。
advice-from-a-solution = 这一步取自与你的管道相符的一个解。
advice-wrong-pipes =
    { $count ->
        [1] 有一条管道走错了，在{ $place }。
       *[other] 有{ $count }条管道走错了，第一处在{ $place }。
    }
advice-wrong-marks =
    { $count ->
        [1] 有一个标记错了，在{ $place }。
       *[other] 有{ $count }个标记错了，第一个在{ $place }。
    }
advice-partly-checked = 没发现错误，但有些管道未能检查。
advice-nothing-drawn = 还没有画管道。
advice-right = 目前画的都对。
advice-solved-in = 共{ $count }步解开。
advice-revealed = 有{ $count }步直接取自答案。
advice-fills = 求解器已证明本题的解会填满棋盘，推理用到了这一点。
advice-out-of-time =
    { $count ->
        [0] 一开始就超时了。
       *[other] 走了{ $count }步后超时。
    }
advice-out-of-reasons =
    { $count ->
        [0] 一开始就推不下去了。
       *[other] 走了{ $count }步后就推不下去了。
    }
advice-several = 棋盘不止一个解。
advice-contradiction = 无论怎么画都无解。
advice-look-again = 再看看圈出的地方。
advice-other-way = 有一个解是这样走的。

## app

app-name = Flowlink
app-tabs = 主导航
app-folded-tabs = 页面
app-title = { $page } · Flowlink
app-page-start = 欢迎
app-page-solve = 求解
app-page-stuck = 关卡提示
app-page-play = 畅玩
app-page-daily = 每日
app-page-journey = 旅程
app-page-learn = 学习
app-page-practice = 练习
app-page-review = 复盘
app-page-make = 出题
app-page-guide = 指南
app-page-ratings = 难度评分
app-theme-dark = 切换到深色主题
app-theme-light = 切换到浅色主题
app-language = 语言
app-language-offline = 无法下载这种语言。请联网后再试。
app-translated = 除英语外，各语言均由模型翻译，未经母语者审校。
app-loading = 准备中
app-load-again = 重新加载
app-install = 安装应用
app-single-file = 下载单文件版
app-make = 制作谜题
app-ratings = 难度如何评定
app-licences = 许可证
app-notice = Flowlink 是独立项目，与 Big Duck Games LLC 无关联，也未获其认可。“Flow Free”是其所有者的商标。你的棋盘和图片不会离开本设备，也没有任何跟踪。

## board

board-huge-number = 一个极大的数
board-no-dots = 棋盘上没有圆点。
board-bad-width = 宽度必须是1到{ $most }的整数，不能是 { $given }。
board-bad-height = 高度必须是1到{ $most }的整数，不能是 { $given }。
board-too-large = 棋盘为{ $width }x{ $height }，最大只支持{ $most }x{ $most }。
board-not-object = 棋盘必须是 JSON 对象，不能是 { $given }。
board-missing-keys = 棋盘缺少“{ JOIN($keys, "”和“") }”。
board-not-list = “{ $key }”必须是列表，不能是 { $given }。
board-not-paths = paths 必须是路径的列表，每条路径是整数 [行, 列] 格子的列表，不能是 { $given }。
board-not-pipes = 管道必须是列表，其中每项是格子的列表。
board-not-marks = 标记必须是列表，其中每项是两个格子。
board-drawn-outside = { $key }：格子 { $given } 在棋盘之外。
board-no-such-pair = pair 必须是0到{ $last }的整数，不能是 { $given }。
board-short-path = { $key } 至少要有两个格子来放圆点。
board-not-cell = { $key }：格子应写成整数 [行, 列]，不能是 { $given }。
board-outside = { $key }：格子 [{ $row }, { $column }] 在棋盘之外；行号为0到{ $bottom }，列号为0到{ $right }。
board-not-link = { $key } 必须是两个格子的列表，不能是 { $given }。
board-not-fill = "fill" 必须是 true 或 false，不能是 { $given }。
board-not-hex = "hex" 必须是 "even-q" 或 "odd-q"，不能是 { $given }。
board-name-count = “{ $key }”有{ $count }项，而圆点有{ $pairs }对。
board-not-label = { $key } 必须是1到{ $most }个字符，不能是 { $given }。
board-same-label = { $key }：有两对圆点的标号都是 { $given }。
board-not-colour = { $key } 应形如 "#ff0000"，不能是 { $given }。
board-damaged-link = 这个分享链接已损坏或不完整。
board-bridge-on-hole = { $place }的桥在空洞上。
board-stray-wall = { $one }和{ $other }之间有墙，但这两格并不相邻。
board-warp-to-itself = { $place }的传送门通向它自己所在的格子。
board-warp-off-lane = 从{ $one }到{ $other }的传送门没有对准桥的通道。
board-dot-on-hole = { $place }的圆点{ $label }在空洞上。
board-dot-on-bridge = { $place }的圆点{ $label }在桥上。
board-dot-on-dot = { $place }的圆点{ $label }与另一个圆点重叠。
board-no-step = 管道无法从{ $one }一步走到{ $other }。
board-not-corner = { $key }：顶点应写成不超过{ NUMBER($most, useGrouping: 0) }的整数 [x, y]，不能是 { $given }。请缩放图形并取整。
board-many-polygons = 棋盘有{ NUMBER($count, useGrouping: 0) }个多边形，最多只支持{ NUMBER($most, useGrouping: 0) }个。
board-corner-count = { $key } 有{ $count }个顶点；每个格子应有3到{ $most }个。
board-many-corners = 多边形共有{ NUMBER($count, useGrouping: 0) }个顶点，最多只支持{ NUMBER($most, useGrouping: 0) }个。
board-polygons-size = 由{ $count }个多边形组成的棋盘，宽应为{ $count }、高应为1，而不是{ $width }和{ $height }。
board-polygons-key = 多边形棋盘不能有“{ $key }”。
board-cell-flat = { $cell }号格没有面积：需要三个不共线的顶点。
board-cell-tangled = { $cell }号格与自身相交或相接：请沿轮廓依次列出顶点。
board-cell-thin = { $cell }号格太窄，放不下圆点。
board-cell-small = { $cell }号格比其他格子小太多，放不下圆点。
board-overlap = { $cell }号格与{ $other }号格重叠。
board-near-miss = { $cell }号格的顶点 { $corner } 落在或几乎落在{ $other }号格的轮廓上。相接的格子必须列出相同的顶点。

## book

book-title = Flowlink 谜题集
book-one-tier = { NUMBER($count, useGrouping: 0) }道{ $tier }谜题
book-many-tiers = { NUMBER($count, useGrouping: 0) }道谜题，从{ $easiest }到{ $hardest }
book-how-to-play = 玩法
book-solutions = 答案
book-all-puzzles = 谜题
book-notes = 笔记
book-puzzle = 第{ NUMBER($first, useGrouping: 0) }题
book-puzzles = 第{ NUMBER($first, useGrouping: 0) }至{ NUMBER($last, useGrouping: 0) }题
book-page = 第{ NUMBER($page, useGrouping: 0) }页
book-page-title = 第{ NUMBER($page, useGrouping: 0) }页
book-caption = { $tier } · { $size }
book-caption-short = { $tier }
book-size = { $width }×{ $height }
book-rule-colour = 用一条线连接每对相同的圆点。线穿过公共边，从一格走到相邻的一格。
book-rule-numbers = 用一条线连接每对相同的数字。线穿过公共边，从一格走到相邻的一格。
book-rule-apart = 线不能分叉，两条线不能共用一格。
book-rule-apart-but-bridges = 线不能分叉；除了在桥上，两条线不能共用一格。
book-rule-fill = 每个格子都必须用到。
book-rule-fill-mostly = 每个格子都必须用到，但标有 * 的题可以留空格。
book-rule-no-fill = 格子可以留空。
book-rule-walls = 线不能穿过粗边，无论它是墙还是空洞的边缘。
book-rule-bridges = 画有两道栏杆的格子是桥：线从桥上或桥下直行通过，不能转弯。
book-rule-bridges-filled = 画有两道栏杆的格子是桥：线从桥上或桥下直行通过，不能转弯。若要求用到每个格子，桥的每条通道也都必须用到。
book-rule-warps = 线从箭头处离开后，会从同一行或同一列另一端的箭头回来，或从标有相同小数字的箭头回来。
book-rule-corners = 无论形状如何，只有顶点相接的格子都不算相邻。
book-rule-unique = 每道题都有唯一解。
book-unfit-impossible = { $board }无解，未收录。
book-unfit-ambiguous = { $board }不止一个解，未收录。
book-unfit-unproven = { $board }未能在时限内证明解唯一，未收录。
book-unfit-late = { $board }未能在时限内评分，未收录。
book-repeated = { $board }与{ $first }是同一道题，未收录。
book-empty = 没有可以收进书里的棋盘。
book-long-title = 书名有{ NUMBER($count, useGrouping: 0) }个字符，最多{ $most }个。
book-long-author = 作者名有{ NUMBER($count, useGrouping: 0) }个字符，最多{ $most }个。
book-long-copyright = 版权页有{ NUMBER($count, useGrouping: 0) }个字符，最多{ $most }个。
book-tall-copyright = 版权页行数太多，一页放不下。
book-bad-page = 页面应为 { $names }，或 6x9in、170x240mm 这样的尺寸，不能是 { $given }。
book-bad-page-size = 页面边长必须在100到1200毫米（4到47英寸）之间，不能是 { $given }。
book-cramped = 最小的格子只有{ NUMBER($mm, minimumFractionDigits: 1) }毫米宽。加大页面或减少每页题数可以更宽松。
book-small-type = 最小的字只有{ NUMBER($points, minimumFractionDigits: 1) }磅，而按需印刷要求7磅。请加大页面。
book-thin = 本书有{ $count }页，而按需印刷至少要{ $least }页。请添加谜题以便装订。
book-bad-font = 无法使用字体 { $file }，它必须是 TrueType 文件。（{ $cause }）
book-needs-shaping = “{ $text }”含有 { $code }，无法排入这个 PDF：连写文字和从右向左的文字需要浏览器。网站的“出题”页可以打印任何文字的书。
book-no-letter = 找不到含有“{ $letter }”（{ $code }）的字体，而“{ $text }”需要它。请用 --font FILE.ttf（Python 中为 font=）指定含有该字的 TrueType 字体，例如日文用 IPAexGothic，中文用文泉驿微米黑（WenQuanYi Micro Hei）。Noto Sans CJK 不是 TrueType 字体。
book-refused = 棋盘{ NUMBER($number, useGrouping: 0) }：{ $problem }
book-refused-named = 棋盘{ NUMBER($number, useGrouping: 0) }（{ $name }）：{ $problem }

## certificate

certificate-rating = { $tier } · { $score }/100
certificate-rating-technique = { $tier }<spare> · { $score }/100</spare> · { $technique }
certificate-rating-basic = { $tier }<spare> · { $score }/100</spare> · 只需基础
certificate-unique = 唯一解
certificate-unique-fair = <spare>唯一解 · </spare>无需猜测
certificate-impossible = 无解
certificate-several = 不止一个解
certificate-none = 暂无认证
certificate-checking = 正在检查棋盘…
certificate-title = 本棋盘
certificate-score = { $tier }：{ $score }分（满分100）
certificate-score-why = 根据本棋盘实测，与同尺寸的棋盘相比。<link>难度如何评定</link>
certificate-unique-why = 完整的搜索已证明没有第二个解。
certificate-unique-why-no-fill = 完整的搜索已证明没有第二个解，即使允许留空格也没有。
certificate-fair = 无需猜测
certificate-fair-why = 每一步都能用技巧推出，不需要很长的假设推理。提示会一步一步告诉你。
certificate-what-if = 需要较长的假设推理
certificate-what-if-why = 到某一步时，你得先假设一种走法，再往下推一阵。
certificate-trial = 可能需要试错
certificate-trial-why = 提示所用的技巧解不完这个棋盘。
certificate-basic = 入门技巧就够了
certificate-basic-why = 评分统计的是棋盘上的岔路。每一步都不需要高级技巧。
certificate-hardest = 最难的技巧：{ $technique }
certificate-hardest-why = { $idea }<link>去上这一课</link>
certificate-not = 未认证
certificate-checking-why = 这个棋盘还在检查中。
certificate-failed-why = 无法检查这个棋盘。{ $reason }
certificate-doubt = 如果觉得哪一项不对，请复制报告发给本站的管理者。报告包含棋盘和你的管道。
certificate-copy = 复制报告
certificate-copied = 报告已复制。
certificate-report =
    Flowlink 认证报告
    棋盘：{ $board }
    认证内容：{ $claimed }
    我的管道：{ $pipes }
    浏览器：{ $browser }
    我觉得不对的地方：

## coach

coach-unit-square = 格子
coach-unit-cell = 格子
coach-pair = { $colour }
coach-pair-with-label = { $colour }{ $label }
coach-pair-by-label = 管道{ $label }
coach-a-pipe = 一条管道
coach-the-pipe = 管道
coach-this-pipe = 这条管道
coach-pipe-through = 经过{ $square }的管道
coach-end = { $pair }的这个端头
coach-end-at = { $pair }在{ $place }的端头
coach-loose-end = 这个悬空的端头
coach-loose-end-at = { $place }的悬空端头
coach-square-this = 这个{ $unit }
coach-square-marked = 标出的{ $unit }
coach-square-each = 每个标出的{ $unit }
coach-square-faulty = 标“!”的{ $unit }
coach-square-shaded = 阴影{ $unit }
coach-square-ring = 红圈处
coach-square-corner = 这个角落
coach-square-at = { $place }的{ $unit }
coach-area = 阴影区域
coach-area-at = { $place }一带的{ $count }个{ $unit }
coach-obstacle-colour = 别的颜色
coach-obstacle-loop = 闭环
coach-obstacle-dead-end = 死路
coach-obstacle-mark = 你做的标记
coach-obstacle-taken = 别的管道要用的{ $unit }
coach-look = 看看{ $spot }。
coach-wait = { $pair }还得等一等。
coach-one-way = { $end }只有一条路可走。
coach-one-way-left = { $end }只有一条路可走，走别处都会遇到{ OR($obstacles) }。
coach-one-way-each = 每个圈出的端头都只有一条路可走。
coach-corner = { $square }必须填上，又只有两边可通，管道必定一边进、一边出。
coach-bridge = 桥的每条通道都必须填上，而且管道不能在桥上转弯。
coach-bridge-at = { $place }的桥，每条通道都必须填上，而且管道不能在桥上转弯。
coach-nook = { $square }只剩两边可通，所以必须由{ $pipe }来填。
coach-touches = { $end }紧挨着另一端，而管道不会贴着自己走，所以两端直接相连。
coach-touches-soon = { $end }很快就会挨上另一端，而管道不会贴着自己走，所以两端相连。
coach-bends-too = { $square }必须转弯。弯道内侧的{ $unit }接上它就成了掉头，所以也得转弯。
coach-other-sides = { $square }接上旁边的管道就成了掉头，所以只能走另外两边。
coach-hug = { $pair }的两端靠着同一道墙（管道也算墙），中间没有别的端头。绕路会把一些{ $unit }隔开，所以这样的一对几乎总是贴墙走。
coach-suppose = 假设{ $pipe }这样走。
coach-suppose-bend = 假设{ $pipe }这样转弯。
coach-suppose-ways = 假设{ $pipe }{ $ways }延伸。
coach-suppose-unused = 假设没有管道经过这里。
coach-suppose-unused-at = 假设没有管道从{ $place }{ $ways }延伸。
coach-suppose-as-drawn = 假设管道保持现在的画法。
coach-further = 再往前看。
coach-forces = 那么接下来的走法就被定死了。
coach-forces-bend = 那就必须转一个弯。
coach-forces-bends = 弯道会沿对角线层层相套。
coach-runs-into = 它会遇到{ $obstacle }。
coach-alongside = 它会贴着自己走。
coach-u-turn = 它会贴着自己走。这样就只剩一条路。
coach-alongside-shown = 它会在红色{ $unit }相邻处贴着自己走。
coach-loop = 那会形成闭环。
coach-clash = 那会连起不同颜色。
coach-stuck = 管道会无路可走。
coach-no-way-through =
    { $but ->
        [u-turn] 要通过{ $square }就只能掉头。
        [loop] 要通过{ $square }就只能形成闭环。
       *[none] { $square }就无法通过了。
    }
coach-no-way-out =
    { $but ->
        [u-turn] { $pipe }要离开{ $square }就只能掉头。
        [loop] { $pipe }要离开{ $square }就只能形成闭环。
       *[none] { $pipe }会困在{ $square }，无路可走。
    }
coach-no-dot-one-way =
    { $clash ->
        [true] 通过{ $square }仅剩的走法会连起不同颜色。除非那里是圆点，否则行不通。
       *[false] 通过{ $square }仅剩的走法是掉头。除非那里是圆点，否则行不通。
    }
coach-no-dot-no-way =
    { $clash ->
        [true] 管道要通过{ $square }，不是掉头就是撞上别的颜色。除非那里是圆点，否则行不通。
       *[false] 管道要通过{ $square }，就得在弯道内侧掉头。除非那里是圆点，否则行不通。
    }
coach-no-dot-nested =
    { $clash ->
        [true] 弯道会沿对角线层层相套，但最后一个弯在{ $square }，会连起不同颜色。除非那里是圆点，否则行不通。
       *[false] 弯道会沿对角线层层相套，但最后一个弯在{ $square }，没有空间可转。除非那里是圆点，否则行不通。
    }
coach-cut-off = { $pair }的两端会被隔断。
coach-sealed = { $area }会被封死：没有哪一对能进去再出来。
coach-sealed-odd = { $area }里会有奇数个端头（{ $count }个），而端头总是两两相连。
coach-sealed-twice = 会出现两块分开的区域，却都只能由{ $pair }来填。
coach-sealed-pocket = { $area }会只剩一个开口，管道进得去却出不来。
coach-sealed-one-way = { $area }会有进无出，因为{ $pairs }从那里到不了自己的另一端。
coach-chokepoint = { $pairs }都得经过{ $square }。
coach-cross = { $pairs }的端头会沿金色边线交替出现，两条管道必然交叉。
coach-cross-spoken = { $pairs }的端头会沿空白区域的边缘交替出现，两条管道必然交叉。
coach-gap = { $count }条管道都得挤过只有{ $width }个{ $unit }宽的缺口。
coach-gap-at = { $count }条管道都得挤过{ $place }处只有{ $width }个{ $unit }宽的缺口。
coach-shades = 在{ $area }中，浅色{ $unit }会有{ $light }个，深色却有{ $dark }个（端头算半个），而管道是深浅交替着走的。
coach-all-fail = 图中每种走法都会出现矛盾。
coach-all-fail-spoken = 其他走法都会出现矛盾。
coach-all-lack-dots = { $pipe }的其他走法都会引出一串沿对角线相套的弯道，却没有圆点来收尾。
coach-no-choice = 这样{ $pipe }就别无选择。
coach-then-same = 再往前也是同理。
coach-then-repeats = 之后重复同样的思路。
coach-then-more = 走对这一步，还能再确定几步。
coach-then-forced = 随后几步也只能这样走。
coach-draw-along = 贴着墙画{ $pair }。
coach-finish = 连通{ $pairs }。
coach-extend = 延长{ $pairs }。
coach-extend-and-draw =
    { $count ->
        [1] 延长{ $pairs }，再画上这一段。
       *[other] 延长{ $pairs }，再画上这几段。
    }
coach-draw =
    { $count ->
        [1] 画上这一段，颜色以后再定。
       *[other] 画上这几段，颜色以后再定。
    }
coach-leg =
    { $count ->
        [1] { $way }
       *[other] { $way }{ $count }格
    }
coach-route = 从{ $place }起，让{ $pipe }{ $last }。
coach-route-turning = 从{ $place }起，让{ $pipe }{ JOIN($legs, "，") }，再{ $last }。
coach-note-fill = 求解器已证明本题的解会填满棋盘。
coach-note-tight = 求解器已证明本题的管道不会贴着自己走。
coach-note-fill-tight = 求解器已证明本题的解会填满棋盘，且管道不会贴着自己走。
coach-note-thumb = 这是经验法则，不是证明。求解器已确认它在这里成立。
coach-wrong = { $pipe }在这里走错了。
coach-wrong-at = { $pipe }在{ $place }走错了。
coach-take-back = 把{ $pipe }退回到这里。
coach-take-back-to = 把{ $pipe }退回到{ $place }。
coach-wrong-from-here = 求解器发现它从这里起就错了。
coach-goes-elsewhere = 经过{ $square }的管道已经走了别的方向。
coach-mark-wrong = 这个标记错了。
coach-mark-wrong-at = { $place }有个标记错了。
coach-mark-crossed = 你有一条管道穿过了这个标记，而那条管道是对的。
coach-mark-remove = 去掉这个标记。
coach-mark-remove-at = 去掉{ $place }和{ $other }之间的标记。

## colour

colour-red = 红色
colour-green = 绿色
colour-blue = 蓝色
colour-yellow = 黄色
colour-orange = 橙色
colour-cyan = 青色
colour-magenta = 品红色
colour-maroon = 暗红色
colour-purple = 紫色
colour-white = 白色
colour-grey = 灰色
colour-lime = 亮绿色
colour-tan = 卡其色
colour-dark-blue = 深蓝色
colour-teal = 蓝绿色
colour-pink = 粉色
colour-brown = 棕色
colour-olive = 橄榄色
colour-cream = 米色
colour-light-green = 浅绿色
colour-light-blue = 浅蓝色
colour-lilac = 淡紫色

## command

command-title = { $name } ({ $size })
command-title-without-fill = { $name } ({ $size }, 格子可以留空)
command-another = 另一个解:
command-try-no-fill = 如果像数连（Numberlink）那样允许留空格，各对圆点就能连通：试试 --no-fill。
command-still-proving = 已解开，仍在寻找第二个解。--first 可跳过这一步，--timeout 可限制时间。
command-cases = 已排除的情形
command-move =
    { $proven ->
        [true] [{ $technique }] { $text }
       *[false] [{ $technique }，未证明] { $text }
    }
command-stage-where = 位置：
command-stage-why = 理由：
command-stage-move = 走法：
command-pair = { $label } 连接{ NUMBER($one, useGrouping: 0) }号格和{ NUMBER($other, useGrouping: 0) }号格
command-pipe = { $label } 连接{ NUMBER($one, useGrouping: 0) }号格和{ NUMBER($other, useGrouping: 0) }号格：{ $cells }
command-walls = 墙：{ $walls }
command-book = { $file }：{ NUMBER($count, useGrouping: 0) }道谜题，共{ NUMBER($pages, useGrouping: 0) }页

## compare

compare-title = 引擎对比
compare-goal = 目标
compare-prove = 证明
compare-solve = 只求解
compare-limits = 每个引擎的时限
compare-limit = { $seconds }秒
compare-cancel = 取消
compare-again = 再次运行
compare-python = 正在加载 Python
compare-now-loading = 正在加载 { $engine }…
compare-now-running = 正在运行 { $engine }…
compare-scales = 条形按对数刻度绘制。各引擎的计步方式不同。
compare-scales-and-load = 条形按对数刻度绘制。各引擎的计步方式不同。此前加载 Python 用了{ $time }。
compare-about-core = 扫描加证明，C 语言
compare-about-grow = 走法最少者优先，C 语言
compare-about-pysat = SAT，使用 CaDiCaL
compare-about-cdcl = SAT，纯 Python
compare-about-astar = 最短管道优先，Python
compare-solving = 求解
compare-steps = 步数
compare-loading = 加载
compare-state-waiting = 等待中
compare-state-loading = 加载中
compare-state-running = 运行中
compare-state-cancelled = 已取消
compare-failed = 无法运行
compare-solved = 已解开
compare-spent-core = { $figure }次操作
compare-spent-grow = { $figure }次操作
compare-spent-pysat = { $figure }次冲突
compare-spent-cdcl = { $figure }次冲突
compare-spent-astar = { $figure }条路径
compare-under-ms = <{ $ms }毫秒
compare-ms = { $ms }毫秒
compare-s = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) }秒
compare-cancelled = 已取消。
compare-parity = 黑白格检验表明这个棋盘无法填满，所以各引擎都无需搜索。
compare-disagree = 各引擎的结论不一致。这是 Flowlink 的故障，请反馈这个棋盘。
compare-none = 没有引擎完成。
compare-one = 只有 { $engine } 完成，用时{ $time }。
compare-some = { $total }个引擎中有{ $count }个完成，结论一致。最快的是 { $engine }，用时{ $time }。
compare-all = { $total }个引擎全部完成，结论一致。最快的是 { $engine }，用时{ $time }。

## daily

daily-track-gentle = 轻松
daily-track-classic = 经典
daily-track-variant = 变体
daily-track-label = 每日
daily-choose = { $track }：选择每日谜题
daily-today = 今日谜题
daily-todays = 今日谜题
daily-of-year = 每日 · { $year }
daily-countdown =
    { $hours ->
        [0] { $minutes }分钟后更新
       *[other] 约{ $hours }小时后更新
    }
daily-size-and-tier = { $size } { $tier }
daily-size-and-kind = { $size } { $kind }棋盘
daily-basic = { $board }，只需基础
daily-streak-label = 连胜：{ $count }天。日历
daily-next-today = 下一题：今日
daily-next-gentle = 下一题：轻松
daily-next-classic = 下一题：经典
daily-next-variant = 下一题：变体
daily-next-free = 去自由模式
daily-changed = 日期变了，每日谜题也更新了。
daily-play-it = 去玩
daily-play-today = 玩今日谜题
daily-no-track = 没有这个每日谜题
daily-no-track-why = 没有“{ $asked }”这个系列。可选：{ JOIN($tracks, "、") }。
daily-not-yet = 这里还没有谜题
daily-opens = 将于{ $date }开放。
daily-not-a-date = “{ $asked }”不是 { $example } 这样的日期。
daily-par = 预估参考用时：{ $par }
daily-par-under = 快于预估参考用时{ $par }
daily-par-short = 参考 ≈ { $par }
daily-par-about = 参考用时按棋盘所需的推理估算，并非来自玩家的成绩。
daily-with-par = { $board } · 参考 ≈ { $par }
daily-beat-short = 挑战 { $theirs }
daily-beat =
    { $hints ->
        [0] 朋友用时{ $theirs }解开了这题。你能更快吗？
       *[other] 朋友用时{ $theirs }、用了{ $hints }次提示解开了这题。你能更快吗？
    }
daily-beat-ahead = 你的{ $yours }快过朋友的{ $theirs }
daily-beat-level = 和朋友打平，都是{ $theirs }
daily-beat-behind = 朋友的{ $theirs }快过你的{ $yours }
daily-beat-void = 朋友用时{ $theirs }
daily-result = 你的成绩
daily-result-save = 保存卡片
daily-result-copy = 复制文字
daily-result-send = 发送
daily-share-beat = 来挑战我的成绩：{ $link }
daily-share = 分享
daily-share-title =
    { $track ->
        [gentle] Flowlink 每日轻松题，{ $date }
        [variant] Flowlink 每日变体题，{ $date }
       *[classic] Flowlink 每日谜题，{ $date }
    }
daily-share-perfect = { $size } { $tier } · ⭐ 完美
daily-share-solved = { $size } { $tier } · ✅ 已解开
daily-share-run = 🔥 连续{ $count }天
daily-share-copied = 成绩已复制，不含剧透。
daily-calendar = 日历
daily-calendar-gentle = 每日轻松题
daily-calendar-classic = 每日经典题
daily-calendar-variant = 每日变体题
daily-earlier = 上个月
daily-later = 下个月
daily-current = 连胜
daily-longest = 最长连胜
daily-solved = 已解开
daily-day = { $date }，{ $mark }
daily-day-late = { $date }，{ $mark }，事后补做
daily-rule = 当天解开的谜题计入连胜，看过答案的除外。
daily-about-gentle = 棋盘小巧，一两分钟就能解开。
daily-about-classic = 周一最小，周日最大。
daily-about-variant = 桥、墙、传送门、空洞和六边形轮流登场。
daily-times = 你的用时
daily-times-none =
    { $track ->
        [gentle] 解开一道每日轻松题，用时就会记在这里。
        [variant] 解开一道每日变体题，用时就会记在这里。
       *[classic] 解开一道每日经典题，用时就会记在这里。
    }
daily-times-best = 最佳
daily-times-typical = 通常
daily-times-hollow = 空心条表示用过帮助的一局，不计入纪录。

## diagnosis

diagnosis-undecided = 时限内没有找到解，但仍可能有解。
diagnosis-one =
    { $exact ->
        [false] 至少有1个解。
       *[true] 恰好有1个解。
    }
diagnosis-several =
    { $exact ->
        [false] 至少有{ $count }个解，它们共有的连线有{ $links }。
       *[true] 恰好有{ $count }个解，它们共有的连线有{ $links }。
    }
diagnosis-links = { NUMBER($count, useGrouping: 0) }段
diagnosis-links-at-least = 至少{ NUMBER($count, useGrouping: 0) }段
diagnosis-only-fill = 各对圆点都能连通，但无法同时填满棋盘。
diagnosis-no-cause = 无解。还没找到原因就超时了。
diagnosis-all-clash =
    { $count ->
        [1] { $labels }无法连通。
        [2] { $labels }无法同时连通。
       *[other] { $labels }无法全部连通。
    }
diagnosis-some-clash =
    { $count ->
        [1] 即使去掉其他各对，{ $labels }也无法连通。
        [2] 即使去掉其他各对，{ $labels }也无法同时连通。
       *[other] 即使去掉其他各对，{ $labels }也无法全部连通。
    }
diagnosis-maybe-fewer = 已超时，真正冲突的可能只是其中几对。

## edit

edit-prompt-dot =
    { $placed ->
        [0] 点两个格子，放置{ $name }。
        [1] 点一下{ $name }的另一端。
       *[2] 点一个格子，把{ $name }移过去。
    }
edit-prompt-pipe = 拖动画出管道，两端会变成圆点。
edit-prompt-hole = 点格子把它挖掉，再点可恢复。
edit-prompt-wall = 点两格之间的线，或依次点这两格。
edit-prompt-bridge = 点一个允许管道交叉的格子。
edit-prompt-warp = 点棋盘边缘，或点两个要连通的格子。
edit-pending-wall = 再点墙另一侧的格子。
edit-pending-warp = 再点传送门的另一端。
edit-lacks-bridge = 这种形状的棋盘没有桥。
edit-lacks-warp = 这种形状的棋盘没有传送门。
edit-blocked-dot-by-hole = 圆点不能放在空洞上。
edit-blocked-dot-by-bridge = 圆点不能放在桥上。
edit-blocked-hole-by-dot = 空洞不能放在圆点上。请先移走圆点。
edit-blocked-hole-by-bridge = 空洞不能放在桥上。请先移走桥。
edit-blocked-hole-by-warp = 空洞不能放在传送门上。请先移走传送门。
edit-blocked-bridge-by-dot = 桥不能放在圆点上。请先移走圆点。
edit-blocked-bridge-by-warp = 桥不能放在传送门上。请先移走传送门。
edit-is-hole = 那一格是空洞。
edit-wall-apart = 墙只能放在相邻的两格之间。
edit-warp-touching = 这两格本来就相邻。
edit-warp-askew = 传送门必须对准桥的通道。
edit-no-dots = 棋盘上还没有圆点。每种颜色点两个格子。
edit-lone-dot = { $place }的{ $name }还没配对。
edit-lone-dots = { AND($names) }还没配对。
edit-lone-more = 另外{ $count }个
edit-aside = 放不下{ AND($things) }。改回去就会全部恢复。
edit-aside-dots = { $count }个圆点
edit-aside-holes = { $count }个空洞
edit-aside-walls = { $count }道墙
edit-aside-bridges = { $count }座桥
edit-aside-warps = { $count }个传送门
edit-aside-pipes = 部分管道
edit-colour = 颜色
edit-swatch =
    { $placed ->
        [0] { $name }，未放置圆点
        [1] { $name }，已放置一个圆点
       *[2] { $name }，两个圆点都已放置
    }
edit-tool = 工具
edit-tool-dot = 圆点
edit-tool-pipe = 管道
edit-tool-hole = 空洞
edit-tool-wall = 墙
edit-tool-bridge = 桥
edit-tool-warp = 传送门
edit-fill = 填满每一格
edit-shape = { $size }：尺寸和形状
edit-undo = 撤销
edit-redo = 恢复
edit-checking = 检查中…
edit-check-failed = 无法进行检查
edit-more = 更多
edit-menu = 棋盘
edit-menu-open = 打开
edit-menu-open-hint = 粘贴网格或链接，或选择文件
edit-menu-recent = 最近的棋盘
edit-menu-recent-hint = 从上次停下的地方继续
edit-menu-examples = 示例
edit-menu-examples-hint = 每种棋盘各一个
edit-menu-share = 分享
edit-menu-share-hint = 链接、嵌入代码、文件和打印
edit-menu-play = 玩这个棋盘
edit-menu-play-hint = 自己动手画管道
edit-menu-explain = 讲解
edit-menu-explain-hint = 一步一步看推理过程
edit-menu-compare = 对比
edit-menu-compare-hint = 用每个引擎解这个棋盘
edit-menu-make = 制作谜题
edit-menu-make-hint = 设计谜题，让解唯一，印成书
edit-menu-settings = 设置
edit-menu-settings-hint = 引擎、上限、底色和实时检查
edit-menu-clear = 清除
edit-menu-clear-hint = 清除管道；没有管道则全部清除
edit-cleared = 棋盘已清空，撤销即可恢复。
edit-cleared-pipes = 管道已清除，圆点保留。

## embed

embed-open = 在 Flowlink 中打开
embed-no-puzzle = 未提供谜题。
embed-reading = 正在读取谜题…
embed-solving = 求解中…
embed-show = 显示
embed-puzzle = 谜题
embed-solution = 答案
embed-one-solution = 一个解
embed-another = 另一个

## engine

engine-absent = 此版本的 Flowlink 不含 { $engine } 引擎。
engine-failed =
    { $started ->
        [false] { $engine } 引擎无法启动。
       *[true] { $engine } 引擎出错了。
    }
engine-failed-because =
    { $started ->
        [false] { $engine } 引擎无法启动：{ $cause }。
       *[true] { $engine } 引擎出错了：{ $cause }。
    }

## fault

fault-path-count = 圆点有{ $pairs }对，路径却有{ $paths }条。
fault-not-joined = { $label }的路径没有连通它的两个圆点。
fault-off-board = { $label }的路径在{ $place }走出了棋盘。
fault-jump = { $label }的路径从{ $one }跳到了{ $other }。
fault-wall = { $label }的路径在{ $place }穿墙了。
fault-turn = { $label }的路径在{ $place }的桥上转弯了。
fault-used-twice = { $place }的格子用了两次。
fault-gap = 棋盘没有填满：第一个空格在{ $place }。

## files

files-drop = 把棋盘或截图拖到这里
files-open-title = 打开棋盘
files-open = 打开
files-pick = 选择文件或截图
files-or-drop = 或拖到这里
files-box = 棋盘的文本或链接
files-paste = 粘贴链接、JSON 或网格：
files-help = Flowlink 能读取字母和数字网格、CSV、JSON、puzz.link、Penpa+、pzprv3、Janko、ADC 以及游戏的关卡包。所有内容都不会离开本设备。
files-reading = 读取中
files-rule = 填满规则
files-own-rule = 按格式的规定
files-fill = 填满每一格
files-no-fill = 格子可以留空
files-summary = { $size }，{ $count }对
files-is-this = 这是你的棋盘吗？
files-other-readings = 还是下面的某一个？
files-nth-reading = 选项{ $number }
files-pick-reading = 如果你的棋盘在这里，请选择它。
files-are-these = 这些是你的棋盘吗？
files-guessed = 这些棋盘是根据文本推测的。选择一个可仔细查看。
files-leave-out = 跳过
files-pasted = 粘贴的棋盘
files-choose = 共{ $count }个棋盘，请选一个。
files-not-a-board = 不是棋盘
files-earlier = 前面的棋盘
files-later = 后面的棋盘
files-first = 显示的第一个棋盘
files-range = <first/>至{ NUMBER($last, useGrouping: 0) }，共{ $total }个
files-range-of-many = <first/>至{ NUMBER($last, useGrouping: 0) }，总数很多
files-gone = 浏览器里已没有“{ $name }”，请重新打开。
files-share-title = 分享这个棋盘
files-way = 分享方式
files-tab-link = 链接
files-tab-download = 文件
files-tab-print = 打印
files-link = 链接
files-mode = 打开方式
files-mode-play = 直接玩
files-mode-solve = 带答案
files-mode-edit = 编辑器
files-link-whole = 所有内容都在链接里，不会上传任何东西。
files-link-long = 这个链接有{ $count }个字符，有些应用会截断这么长的链接。
files-link-local = 这份 Flowlink 在你的设备上，别人需要把链接粘贴到自己的 Flowlink 里打开。
files-copy-link = 复制链接
files-link-copied = 链接已复制。
files-copy-embed = 复制嵌入代码
files-embed-copied = 嵌入代码已复制。
files-send = 发送
files-format = 格式
files-json = JSON
files-text = 文本网格
files-puzzlink = puzz.link 网址
files-puzzlink-visit = 用 puzz.link 打开
files-penpa = Penpa+ 链接
files-penpa-visit = 用 Penpa+ 打开
files-pzprv3 = pzprv3
files-adc = ADC
files-svg = SVG 矢量图
files-png = PNG 图片
files-with-solution = 包含答案
files-writing = 生成中
files-image = 保存后的棋盘预览
files-content = 文件的文本
files-copy = 复制
files-download = 下载
files-no-png = 这个浏览器无法生成 PNG。SVG 矢量图的内容与它相同。
files-print = 打印
files-print-solution = 同时打印答案
files-own-page = 单独一页
files-print-fill = 连通每对圆点，填满每一格。
files-print-no-fill = 连通每对圆点，格子可以留空。
files-solution = 答案

## format

format-on-line = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $problem }
format-how = 棋盘的每一行写成一行文字，如“R..R”，空格子用“.”表示。
format-several = 文本中不止这一个棋盘。请一次提供一个。
format-empty = 输入为空，里面没有棋盘。
format-none-found = 没有找到棋盘。文本第{ NUMBER($line, useGrouping: 0) }行：{ $problem }
format-unknown = { $text } 不是任何已知格式的棋盘。{ $how }
format-unknown-link = { $text } 不是 puzz.link、pzv.jp、Kanpen、Penpa+ 或 Flowlink 的链接。链接指向的内容不会被下载。
format-too-long = 输入超过了单次读取的上限 { $megabytes } MB。
format-binary = 这既不是文本，也不是能读取的图片类型。
format-zip = 这是电子表格、文档或 zip 压缩包。请把棋盘存为 CSV 或纯文本。
format-office = 这是 Office 文件。请把棋盘存为 CSV 或纯文本。
format-rtf = 这是富文本（RTF）。请把棋盘存为纯文本。
format-pdf = 这是 PDF。请改用棋盘的截图。
format-gzip = 这个文件经过 gzip 压缩，请先解压。
format-web-page = 这是网页或图形，里面没有谜题数据。试试截图。
format-more = 另外{ NUMBER($count, useGrouping: 0) }个
format-once = { $label }只出现了一次：{ $place }。
format-once-on-line = { $label }只出现了一次：{ $place }（文本第{ NUMBER($line, useGrouping: 0) }行）。
format-often = { $label }出现了{ NUMBER($count, useGrouping: 0) }次：第{ $rows }行（第{ $columns }列）。
format-often-on-lines = { $label }出现了{ NUMBER($count, useGrouping: 0) }次：第{ $rows }行（第{ $columns }列；文本第{ $lines }行）。
format-unpaired = 共有{ NUMBER($count, useGrouping: 0) }个标号不成对。
format-two-dots = 每个标号必须恰好有两个圆点。
format-json-unused = 无法识别键 { $text }，它可能会改变棋盘。请用 "holes"、"walls"、"bridges"、"warps" 或 "hex" 描述形状，其他数据放在 "meta" 下。
format-json-open-array = JSON 数组没有闭合，输入可能不完整。
format-json-open = 文本第{ NUMBER($line, useGrouping: 0) }行：从这里开始的 JSON 没有闭合。
format-json-deep = JSON 嵌套超过{ $most }层，棋盘不会这么深。
format-json-large = 有一个 JSON 值远大于最大的棋盘（100x100）。
format-json-number = 有一个数长达数千位。
format-json-invalid = 文本第{ NUMBER($line, useGrouping: 0) }行第{ NUMBER($column, useGrouping: 0) }列：不是有效的 JSON：{ $reason }，位于 { $text }。
format-json-quotes = JSON 只接受半角直双引号（"）。
format-json-comma = JSON 的最后一项后面不能有逗号。
format-damaged-link = 这个分享链接已损坏或不完整。请重新复制完整的链接。
format-newer-link = 这个分享链接来自更新版本的 Flowlink。请更新后再打开。
format-penpa-damaged = 这个 Penpa+ 链接已损坏或不完整。请重新复制完整的链接。
format-penpa-grid = 这个 Penpa+ 链接用的是 { $text } 网格，而只有方形网格才能读取。
format-penpa-shaded = 深色格子已读作空洞。
format-penpa-marks = 这张 Penpa+ 图中有些标记被略去了，它的规则可能与通常的不同。
format-penpa-rules = 这道题自带规则说明。已按通常的规则读取，格子可以留空。
format-penpa-filled = 这道题自带规则说明。已按通常的规则读取，每一格都必须填满。
format-kanpen = 这个 Kanpen 链接应有{ $height }行，每行{ $width }格。它可能不完整。
format-link-no-size = 这个链接还没给出棋盘尺寸就结束了，可能不完整。
format-variant = 这道题标明使用变体规则。已按通常的规则读取。
format-other-kind = 这是 { $text } 谜题，不是数连（Numberlink）或 Arukone。
format-not-a-size = 本该是棋盘尺寸的地方写着 { $text }。
format-unknown-dot = { $place }的圆点是“?”，无法知道它与谁配对。
format-pzprv3-no-grid = 这个 pzprv3 文件在网格之前就结束了。
format-pzprv3-rows = 这个 pzprv3 文件应有{ $height }行，实际有{ $count }行。
format-pzprv3-row = 文本第{ NUMBER($line, useGrouping: 0) }行有{ NUMBER($count, useGrouping: 0) }格，但网格宽{ $width }格。
format-pzprv3-left-out = 已保存的线中，分叉的或不从圆点出发的都已略去。
format-adc-size = { $text } 应形如 "SIZE 10X10"。
format-adc-layers = 这个棋盘有{ $layers }层，而多层棋盘不受支持。
format-adc-line = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 应形如 "LINE#1 (0,0)-(4,2)"。
format-adc-outside = 文本第{ NUMBER($line, useGrouping: 0) }行：点 ({ $x },{ $y }) 在{ $width }x{ $height }的棋盘之外。
format-adc-twice = 文本第{ NUMBER($line, useGrouping: 0) }行：LINE#{ $label } 出现了两次。
format-adc-count = 文本第{ NUMBER($line, useGrouping: 0) }行：LINE_NUM 是{ NUMBER($promised, useGrouping: 0) }，但 LINE# 有{ NUMBER($count, useGrouping: 0) }行。
format-janko-kind = 文本第{ NUMBER($line, useGrouping: 0) }行：这是另一种谜题，不是 Arukone。
format-janko-no-problem = 这道 Janko 谜题没有 "problem" 部分。
format-pack-square = { $part }中出现了 { $text }，这里应是0到{ NUMBER($last, useGrouping: 0) }的格子编号。
format-pack-pipe = 管道{ NUMBER($number, useGrouping: 0) }
format-pack-holes = 空洞列表
format-pack-bridges = 桥列表
format-pack-walls = 墙列表
format-pack-count = 这一关应有{ $promised }条管道，却列出了{ NUMBER($count, useGrouping: 0) }条。
format-pack-wall = 墙必须写成用“|”隔开的两个格子。
format-pack-wrong = 这一行的解是错的，内容可能已损坏。{ $problem }
format-drawing-size = 这张图已读作{ $width }x{ $height }。
format-drawing-warps = 这张图看不出每个传送门通向哪里。请使用棋盘的 JSON 或链接。
format-drawing-stray = 文本第{ NUMBER($line, useGrouping: 0) }行第{ NUMBER($column, useGrouping: 0) }列：{ $text } 不该出现在图中这个位置。
format-drawing-gap = 文本第{ NUMBER($line, useGrouping: 0) }行：这张图的第{ NUMBER($column, useGrouping: 0) }列没有格子。
format-drawing-unread = { $text } 像是画出来的棋盘，但无法读取。
format-answer-stray = { $place }的线不属于任何路径。
format-answer-illegible = 图中的管道经过传送门或六边形的桥后就无法追踪了。请使用 JSON。
format-answer-size = 答案宽{ NUMBER($width, useGrouping: 0) }、高{ NUMBER($height, useGrouping: 0) }，但谜题是{ $size }。
format-answer-shared = { $place }的圆点用了另一对的颜色。
format-answer-guess = 这份答案对应的谜题只是猜测，所以不作评判。请同时提供谜题。
format-answer-none = 这个棋盘没有附带答案。
format-cannot-hold = { $format }无法保存{ $parts }。JSON 和分享链接可以保存任何棋盘。
format-without = { $format }可以保存这个棋盘，但不含{ $parts }。
format-unchecked-ambiguous = 棋盘不止一个解，所以链接不带答案检查。
format-unchecked-impossible = 棋盘无解，所以链接不带答案检查。
format-unchecked-timeout = 时限内没有找到解，所以链接不带答案检查。
format-checked-unproven = 答案检查只接受一个解，但未能在时限内证明它是唯一解。
format-name-json = JSON 格式
format-name-text = 文本网格
format-name-puzzlink = puzz.link 网址
format-name-penpa = Penpa+ 链接
format-name-pzprv3 = pzprv3 文件
format-name-adc = ADC 文件
format-name-svg = SVG 格式
format-name-dimacs = DIMACS 公式
format-name-share = 分享码
format-part-holes = 空洞
format-part-walls = 墙
format-part-bridges = 桥
format-part-warps = 传送门
format-part-polygons = 多边形
format-part-hex = 六边形
format-part-fill = 填满每一格的规则
format-part-labels = 标号
format-part-colours = 颜色
format-part-paths = 答案
format-svg-unnamed = 谜题
format-svg-fill = { $name }，{ $size }：填满每一格
format-svg-no-fill = { $name }，{ $size }：格子可以留空
format-path-outside = { $key }：格子 { $cell } 在棋盘之外。
format-path-jumps = { $key } 从{ $one }跳到了{ $other }。
format-path-loose = { $key } 的起点和终点都不在圆点上。
format-not-a-solution = 只有解才能被排除。{ $problem }
format-large-formula = 这个棋盘的公式会超过{ $most }个子句。

## gallery

gallery-examples = 示例
gallery-first = 入门
gallery-big = 大棋盘
gallery-mixed = 混合
gallery-recents = 最近的棋盘
gallery-recent-made = 制作的{ $size }
gallery-recent-started = 开始的{ $size }
gallery-recent-opened = 打开的{ $size }
gallery-none = 你制作或打开的棋盘会连同管道保存在这里。

## generate

generate-bad-size = 可生成{ $least }x{ $least }到{ $most }x{ $most }的棋盘，不能是{ $width }x{ $height }。
generate-large-shape = 这个形状有{ NUMBER($cells, useGrouping: 0) }格，生成棋盘最多支持{ $most }格。
generate-no-room = 不存在{ $order }：每条管道至少占{ $cells }格，所以只放得下{ $pairs }。
generate-no-image = 不存在{ $order }：这个形状中没有哪一格能对应到另一格。
generate-no-bridge = 不存在{ $order }：这需要带桥的棋盘。
generate-odd-pipes = 不存在{ $order }：要填满它，管道数必须是奇数。
generate-even-pipes = 不存在{ $order }：要填满它，管道数必须是偶数。
generate-missed = 没找到{ $order }，也许并不存在。
generate-missed-tier = 没找到{ $order }，也许并不存在。最接近的是{ $tier }难度，{ $score }分。
generate-late = 还没找到{ $order }就到了时限。
generate-board =
    { $kind ->
        [shape] 此形状棋盘
        [cube] { $size }立方体棋盘
        [stack] { $size }堆叠棋盘
        [rings] { $size }圆环棋盘
        [mosaic] { $size }马赛克棋盘
       *[other] { $size }棋盘
    }
generate-board-of-tier = { $tier }难度的{ $board }
generate-board-with = 具有{ $features }的{ $board }
generate-board-needing = { $board }（需要用到“{ $technique }”）
generate-with-holes = 空洞
generate-with-walls = 墙
generate-with-bridges = 桥
generate-with-warps = 传送门
generate-with-hexes = 六边形格
generate-pairs = { NUMBER($count, useGrouping: 0) }对圆点
generate-symmetry-half = 中心对称
generate-symmetry-mirror = 镜像对称
generate-large-draft = 草稿有{ NUMBER($cells, useGrouping: 0) }格，添加圆点最多支持{ $most }格。
generate-nowhere-to-land = 若要{ $symmetry }，{ $place }的圆点没有可对应的位置。
generate-unjoinable = 草稿中的各对圆点无法全部连通，再添加也无济于事。
generate-unjoinable-symmetric = 加上对称所需的圆点后，草稿中的各对无法全部连通，再添加也无济于事。
generate-none-added = 没找到能让草稿有唯一解的添加方案，也许并不存在。试着移动一个圆点。
generate-none-added-in-time = 还没找到能让草稿有唯一解的添加方案就到了时限。
generate-shape-and-variant = 指定了形状，就不能再指定变体 { $variant }。
generate-shape-and-size = 指定的形状是{ $width }x{ $height }，请不要再指定尺寸。
generate-has-more-pairs = 草稿已有{ $count }对圆点，多于{ $wanted }对。
generate-has-less-room = 草稿只放得下{ $count }对圆点，少于{ $wanted }对。
generate-unknown = 未知的 { $name } { $given }；可选：{ JOIN($choices, "、") }。
generate-not-whole = { $name } 必须是不小于1的整数，不能是 { $given }。

## guide

guide-title = 指南
guide-about = 规则、操作和求解器。想提高水平，就去<a>上课</a>吧。
guide-contents = 目录
guide-rules-title = 规则
guide-rules =
    <p>用管道把每个圆点与同色的另一个连起来。管道一格一格地走，不能斜走，两条管道不能共用一格。</p>
    <go>在入门棋盘上试试</go>
    <h3>填满与不填满</h3>
    <p>Flow Free 多了一条<strong>填满规则</strong>：最后每一格都要有管道。经典数连（Numberlink）没有这个要求。同样的圆点，在一种规则下有唯一解，在另一种下可能有很多解，所以要告诉求解器你用哪一种。两种规则都允许管道贴着自己走，不过好题里不会出现。</p>
    <fill/>
    <h3>其他种类的棋盘</h3>
    <kinds/>
guide-playing-title = 操作
guide-playing =
    <ul>
    <li>从圆点或管道上任意一处<strong>拖动</strong>，往回拖即可收回。也可以从两个圆点分别画：两半相遇就会接上。</li>
    <li><strong>从空格子拖动</strong>，可以画一段还不知道颜色的管道。哪条管道碰到它的端头，它就接上哪条。</li>
    <li><strong>点一下圆点</strong>可清除它的管道。如果管道已连通，清除不计步数，照原样重画也不计。</li>
    <li><strong>穿过别的管道会把它切断。</strong>松手前退回来，它就会恢复。</li>
    <li><strong>遇到传送门</strong>，直接拖出边缘，或者松手后从出口那一格接着画。</li>
    <li><strong>双指开合</strong>可缩放大棋盘，双指拖动可移动它。</li>
    <li><strong>一步</strong>是指换颜色之前用同一种颜色画的全部内容。每对只用一步，且在这个棋盘上没用过帮助，就是<strong>完美</strong>通关，可得一颗星。</li>
    </ul>
    <h3>笔记和试走</h3>
    <p>棋盘下方的<strong>笔记</strong>提供三种边画边想的方法，都不算使用帮助。</p>
    <notes/>
    <h3>按键</h3>
    <table>
    <thead><tr><th>按键</th><th>在棋盘上的作用</th></tr></thead>
    <tbody>
    <tr><th>方向键</th><td>移动光标；拿起管道后则是画线</td></tr>
    <tr><th><kbd>Enter</kbd> <kbd>Space</kbd></th><td>拿起或放下管道</td></tr>
    <tr><th><kbd>Esc</kbd></th><td>放弃，不作改动</td></tr>
    <tr><th><kbd>Backspace</kbd></th><td>后退一格，或清除光标处的管道</td></tr>
    <tr><th><kbd>N</kbd></th><td>跳到下一个未连的端头</td></tr>
    <tr><th><kbd>Q</kbd> <kbd>W</kbd> <kbd>E</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd></th><td>六边形棋盘的六个方向</td></tr>
    <tr><th><kbd>X</kbd>，再按方向键</th><td>标记没有管道经过的一边</td></tr>
    <tr><th><kbd>J</kbd></th><td>穿过传送门</td></tr>
    <tr><th><kbd>Z</kbd> <kbd>Y</kbd> <kbd>H</kbd></th><td>撤销、恢复和提示</td></tr>
    </tbody>
    </table>
    <p>自由模式、每日谜题和旅程中的每个棋盘都已证明有唯一解，而且只靠推理就能解出。每走一步，游戏都会保存在这个浏览器里。游戏菜单可以把进度导出为文件，也可以在管道上显示字母。</p>
    <go>玩一局</go>
guide-hints-title = 提示
guide-hints =
    <p>提示会先看你画的管道。有错就先指出来；否则就找出下一步，分三个阶段告诉你，你一看懂就可以停下：</p>
    <ol>
    <li>该看<strong>哪里</strong>。</li>
    <li><strong>为什么</strong>那里只有一种可能。</li>
    <li>具体的<strong>走法</strong>。</li>
    </ol>
    <p>每一步都会注明所用的技巧，并附上课程链接。</p>
    <p><strong>检查</strong>只标出画错的管道，不透露别的。求解页上的<strong>讲解</strong>会从你的管道出发，一步一步讲到最后。如果别人出的题靠规则推不下去，它会直说，不会拿答案冒充理由。</p>
    <go>学习技巧</go>
guide-entering-title = 输入关卡
guide-entering =
    <p>在别处卡关了？有三种方法把关卡带到求解页。</p>
    <h3>用截图</h3>
    <p>选择<strong>从截图导入</strong>，或者粘贴、拖入图片。图片要包含整个棋盘，不能有菜单遮挡；你画过的管道会一并导入。接着你会看到哪些管道该保留，并得到可以照着画的提示。如果棋盘与图片不符，选择<strong>识别有误？</strong>再点那一格。图片不会离开你的设备。</p>
    <h3>手动点选</h3>
    <ol>
    <li>设置行数和列数。</li>
    <li>点出一种颜色的两个格子，之后会自动换到下一种颜色。点圆点可移除它。</li>
    <li>如果关卡里有空洞、墙、桥或传送门，也加上。</li>
    <li>选择<strong>求解</strong>；不想看答案就选<strong>给我提示</strong>。</li>
    </ol>
    <h3>粘贴</h3>
    <p>粘贴 puzz.link 网址、谜题文件，或几行字母，空格子用英文句点表示：</p>
    <rows/>
    <go>在求解器中打开这个棋盘</go>
guide-result-title = 看懂结果
guide-result =
    <table>
    <thead><tr><th>结果</th><th>含义</th></tr></thead>
    <tbody>
    <tr><th>已解开</th><td>并已证明是唯一解。正式发布的关卡几乎都是这个结果。</td></tr>
    <tr><th>已解开，但解不唯一</th><td>你会看到两个解及其差别。看看是否漏了一对圆点或一道墙，或选错了填满规则。如果棋盘与关卡一致，那它就是少数的多解关卡，用哪个解都行。</td></tr>
    <tr><th>已解开，证明未完成</th><td>答案是对的，但搜索在排除第二个解之前就停止了。</td></tr>
    <tr><th>无解</th><td>已证明。通常是某个圆点偏了一格，或漏了一对。求解器会标出找到的修正方法，请与你的关卡对照。</td></tr>
    <tr><th>暂无结果</th><td>搜索已达上限，还没有结论。请调高上限再试。</td></tr>
    </tbody>
    </table>
    <two/>
guide-solver-title = 求解器的原理
guide-solver =
    <ol>
    <li><strong>先计数。</strong>下文的黑白格检验不用试任何管道，就能排除许多输错的棋盘。</li>
    <li><strong>找规整的答案。</strong>正式关卡里没有管道贴着自己走，把棋盘扫描一遍就能很快找到这样的答案。</li>
    <li><strong>再证明。</strong>完整的搜索会覆盖其余所有可能，直到找出第二个解，或确定没有。</li>
    <li><strong>最后核对。</strong>每个答案在显示之前，都由一段只懂规则的独立代码检验。</li>
    </ol>
    <p>这一切都在你自己的设备上运行，访问一次后即可离线使用。</p>
    <boards/>
    <h3>为什么填满很难</h3>
    <p>只有一对时很简单：走最短的路。但各对会争抢格子，要填满时，正确的管道可能得绕远路，而原因远在棋盘另一头。无论是否要求填满，这种谜题都是 NP 完全的：没有已知方法能快速解开所有棋盘。求解页上的<strong>引擎对比</strong>会让另外三种方法与上面的方法比一比。</p>
    <detours/>
    <h3>SAT：化为逻辑问题</h3>
    <p>两格之间是否有连线是一道是非题，每一格是否为某种颜色也是。规则变成<strong>子句</strong>：圆点有一段连线，其他格子有两段，相连的格子颜色相同。求解器先猜，再推出必然的结果。遇到冲突时，它会<strong>学到</strong>一个新子句，从此不再犯同样的错。</p>
    <sat/>
    <h3>A*：一次连一对</h3>
    <p>A* 根据剩余距离，从短到长尝试一对圆点的路线。每走一格它都会<strong>向前看</strong>：每一对还能连通吗？每一格还能填上吗？某一对的路线试完了，就让前一对换下一条。</p>
    <astar/>
    <h3>生长：走法最少者优先</h3>
    <p>所有管道一起生长，每次一格，可选走法最少的先走。这样大多数步都是<strong>必走</strong>的。一次猜测只要留下<strong>死路</strong>或<strong>孤立区域</strong>，就立刻撤回。</p>
    <grow/>
guide-chessboard-title = 黑白格检验
guide-chessboard =
    <p>把棋盘像国际象棋那样涂成深浅相间。管道总是深浅交替着走，所以两个圆点都在浅格上时，它会多占一个浅格；都在深格上时，多占一个深格；否则两种一样多。</p>
    <p>要填满棋盘，这些差额必须对得上：<strong>浅格上的对数减去深格上的对数，等于浅格数减去深格数。</strong>5×5的棋盘有13个浅格、12个深格，所以差必须是1。任何一个圆点挪动一格，等式就不成立了。</p>
    <count/>
    <p>通过检验并不代表有解。不要求填满、六边形棋盘，或有传送门连接两个同色格子时，这个检验不适用。</p>
guide-clear = 清除
guide-show-me = 演示
guide-won = 解开了！
guide-gaps = 每一对都连通了，但标出的格子还空着。
guide-joined = 已连通{ $joined }对，共{ $pairs }对。
guide-fill = 填满规则
guide-name-fill = 要填满
guide-caption-fill = 走近路会留下空格。只有一条远路能全部填满。
guide-name-free = 可留空
guide-caption-free = 现在只要把各对连通就算赢。
guide-kinds = 棋盘种类
guide-name-holes = 空洞
guide-caption-holes = 空洞不属于棋盘。管道不能进入，也不必填它。
guide-name-walls = 墙
guide-caption-walls = 管道不能穿墙。
guide-name-bridges = 桥
guide-caption-bridges = 管道在桥上交叉，只能直行。两条通道都必须填上。
guide-name-warps = 传送门
guide-caption-warps = 在传送门处拖出边缘，管道会从另一侧回来。
guide-name-hexes = 六边形
guide-caption-hexes = 六边形格子最多有六个邻格，其余都一样。
guide-two = 两个解
guide-two-first = 第一个解
guide-two-second = 第二个解
guide-two-caption = 这个棋盘有两个解，差别在标出的格子上。
guide-boards = 要求解的棋盘
guide-board = 棋盘{ $number }
guide-expect = 你猜结果如何？
guide-solve = 求解
guide-solving = 求解中…
guide-count = 黑白格检验
guide-mistyped = 输错的
guide-count-wrong = 两点都在浅格：{ $light }对。都在深格：{ $dark }对。差是{ $difference }而不是{ $surplus }，所以这个棋盘无法填满。
guide-corrected = 改正后
guide-count-right = 两点都在浅格：{ $light }对。都在深格：{ $dark }对。差是{ $difference }，正好对得上。
guide-moments = 步骤
guide-run = 运行这个引擎
guide-ran = 刚刚在你的设备上解开，并证明了解唯一。工作量：{ $spent }。
guide-moment-piece = 片段
guide-told-piece = 确定要转弯，却不知道颜色？先画在空格子上，哪条管道到了就接上哪条。
guide-moment-cross = 禁行
guide-told-cross = 选择“禁行”，再点两格之间，就能排除这段连线。
guide-moment-trial = 试走
guide-told-trial = 用试走来验证猜想。试走的管道是虚线，可以保留，也可以连同步数全部撤回。
guide-moment-direct = 最短
guide-told-direct = 连通这两对共有{ $routes }种方法。最短的那种会让标出的格子空着。
guide-moment-detour = 填满
guide-told-detour = 其中只有一种能填满棋盘，而且要绕远路。
guide-moment-clauses = 子句
guide-told-clauses = 空的角落需要两段连线，而它只有两段可选，所以都要连。到这里还不用猜。
guide-moment-conflict = 冲突
guide-told-conflict = 猜 A 向下走。这下 C 无线可连：每个邻格都是别的颜色。
guide-moment-learn = 学习
guide-told-learn = 求解器把冲突追溯到那段连线，学到它不能连。所以 A 必须向左。
guide-moment-loop = 闭环
guide-told-loop = 多余的闭环也满足所有子句。于是求解器再加一条：必须有连线通到这些格子之外。
guide-moment-shortest = 最短
guide-told-shortest = A 的这条最短路线会隔断 C 的两个圆点，所以向前看时就被舍弃了。
guide-moment-longer = 更长
guide-told-longer = 这一条没有隔断任何一对，但标出的格子填不上了。
guide-moment-kept = 保留
guide-told-kept = 这一条通过了两项检验，予以保留，轮到下一对。
guide-moment-forced = 必走
guide-told-forced = B 只有一种走法，下一步也是。于是 C 只剩一种，A 也跟着只剩一种。
guide-moment-dead-end = 死路
guide-told-dead-end = 如果 A 现在向下转，角落就有进无出。所以 A 要直走。
guide-moment-stranded = 孤立
guide-told-stranded = 这条路线不会在标出的区域留下死路，但未连通的各对都到不了那里。

## help

help-new-screenshot = 新截图
help-misread = 识别有误？
help-edit = 编辑
help-menu = 这一关
help-edit-board = 编辑棋盘
help-edit-board-hint = 圆点、墙和尺寸
help-draw = 画出我的管道
help-draw-hint = 或修改它们，无需截图
help-play = 在这里玩
help-checking = 你的关卡
help-less-more = 提示程度
help-next = 好了，继续
help-no-pipes = 还没有管道
help-no-pipes-text = 想检查管道，就在这里画出来，或导入截图。
help-keep-all = 你的管道都不用动。
help-legend = 虚线部分要擦掉。点虚线可看原因。
help-copied-partly = 你照着画了一部分。
help-find-them = 找找被隔断的一对，或管道到不了的格子。
help-show-one = 指出一条
help-then-hint = 给我提示
help-amount-mistakes = 画错的管道：显示多少？
help-amount-mistakes-count = 只说数量
help-amount-mistakes-one = 一次一条
help-amount-mistakes-all = 全部显示
help-your-pipes = 你的管道
help-your-pipes-text = 像在游戏里一样从圆点拖动。点圆点可擦掉它的管道。
help-check = 检查
help-draw-this = 画这一段
help-no-reason = 没能为整段找到简短的理由，但答案就是这样走的。
help-amount-hint = 提示到什么程度？
help-amount-hint-look = 只说看哪里
help-amount-hint-stretch = 管道的下一段
help-amount-hint-pipe = 一整条管道
help-colour = 我来选颜色
help-solution = 完整答案
help-solution-text = 点一条管道可单独查看。
help-one-by-one = 逐条查看
help-next-pipe = 下一条
help-another = 又卡在别的关了？导入新截图吧。
help-idea = 思路 { $number }/{ $count }
help-why-wrong = 错在哪里
help-settled = 由此得出描边的这一段，下一步会用到它。现在还不用画。
help-close-reason = 关闭讲解
help-next-mistake = 下一处错误
help-whole-board = 返回整个棋盘
help-the-move = 显示走法
help-doubt-none = 无解：这是你的关卡吗？
help-doubt-several = 有多个解：这是你的关卡吗？
help-correct-board = 修正棋盘
help-anyway = 仍要提示

## hint

hint-name = 提示
hint-close = 关闭提示
hint-loading = 准备中，只有第一次会慢一些。
hint-thinking = 思考中…
hint-try-again = 重试
hint-where = 看哪里
hint-wrong-turn = 走错了
hint-stage = 阶段 { $number }/{ $count }
hint-step = { $title }（{ $number }/{ $count }）
hint-rule-of-thumb = 经验法则
hint-why = 为什么
hint-go-on = 继续
hint-skip = 跳过
hint-show-me = 给我看
hint-draw-it = 画上
hint-take-it-back = 撤回
hint-back = 返回
hint-lesson = 课程
hint-lesson-on = 课程：{ $title }
hint-pick-colour = 选颜色
hint-which-colour = 要哪种颜色的提示？
hint-check = 检查
hint-outcome-right = 目前都对
hint-outcome-wrong = 不太对
hint-outcome-solved = 已解开
hint-outcome-impossible = 无解
hint-outcome-unknown = 不确定
hint-wrong-pipe = 标红的管道不可能出现在解里。
hint-wrong-cross = 带红色圆底的叉号处，其实有管道经过。
hint-slip = 可能有圆点放错了位置，求解器可以帮你找。
hint-give = 给我提示
hint-fix = 帮我改正
hint-find-slip = 找出错处
hint-done = 完成
hint-explain = 讲解
hint-explanation = 讲解
hint-close-explanation = 关闭讲解
hint-set-aside = 你画错的管道暂时隐藏，关闭后会恢复。
hint-previous-step = 上一步
hint-next-step = 下一步
hint-slider = 步骤
hint-slider-at = { $number }/{ $count }
hint-slider-end = 结束
hint-incomplete = 仅靠推理不够

## html

html-description = 求解、畅玩、制作 Flow Free 和数连（Numberlink）谜题，提供提示，还能证明答案唯一。可离线使用。
html-preview-title = Flowlink：每天一道新谜题
html-no-script = Flowlink 在你自己的设备上求解，因此需要 JavaScript。
html-embed-title = Flowlink 谜题
html-disk-title = 这个页面需要网页服务器
html-disk-why = 浏览器不允许从磁盘打开的页面加载它旁边的文件。
html-disk-file = 请改为<a>打开 flowlink.html</a>：它是完整的单文件版 Flowlink，可以直接从磁盘运行。
html-disk-host = 也可以把这个文件夹放到任意静态主机上，或运行“flowlink serve”。

## journey

journey-title = 旅程
journey-level = 第{ $level }关
journey-eyebrow = 第{ $chapter }章 · { $size } { $kind }
journey-map = 地图
journey-next-level = 下一关
journey-next-chapter = 下一章
journey-finished = 你走完了整个旅程！
journey-no-level = 没有这一关
journey-no-level-why = 关卡编号是1到{ $last }，没有“{ $asked }”。
journey-see-map = 查看地图
journey-start = 开始
journey-tally = 已过{ $solved }/{ $all }关 · { $stars }关完美
journey-complete = 全部通关！{ $stars }/{ $all }关完美
journey-bar = 已过的关卡
journey-progress = 导出或导入进度
journey-chapter = 第{ $chapter }章 · { $tier }
journey-chapter-rising = 第{ $chapter }章 · { $tier }到{ $hardest }
journey-chapter-boards = { $size } { $kind }
journey-stop = 第{ $level }关，{ $tier }
journey-stop-marked = 第{ $level }关，{ $tier }，{ $mark }
journey-stop-rating = { $tier } · { $score }

## kind

kind-plain = 经典
kind-holes = 空洞
kind-walls = 墙
kind-bridges = 桥
kind-warps = 传送门
kind-hexes = 六边形
kind-cube = 立方体
kind-stack = 堆叠
kind-rings = 圆环
kind-mosaic = 马赛克

## learn

learn-heading = 学习
learn-guide = 指南
learn-about = 学高手不靠猜的解法。已完成{ $done }课，共{ $count }课。
learn-progress = 已完成的课程
learn-start-with = 开始：{ $title }
learn-go-on-with = 下一课：{ $title }
learn-unknown = 没有“{ $name }”这一课。
learn-rules = 规则
learn-chapter-0 = 一眼看出
learn-chapter-1 = 好习惯
learn-chapter-2 = 定式
learn-chapter-3 = 最后的办法
learn-standing-begun = 已开始
learn-standing-done = 已完成
learn-standing-mastered = 已精通
learn-name = 课程
learn-close = 关闭课程
learn-show-me = 演示
learn-done = 完成
learn-next-lesson = 下一课
learn-play = 玩一局
learn-basics-title = 玩法
learn-basics-idea = 连起圆点，填满每一格。
learn-board = 棋盘 { $number }/{ $count }
learn-clear = 清除
learn-next-board = 下一题
learn-solved = 解开了！
learn-know-the-rules = 你已经掌握规则了！
learn-gaps-title = 连通了，但没填满
learn-gaps = 标出的格子还空着，每一格都有管道才算解开。再从圆点拖一次，绕远一点。
learn-first-title-0 = 连起圆点
learn-first-task-0 = 按住一个圆点，沿虚线拖到同色的另一个圆点。然后再连下一对。
learn-first-moral-0 = 每一对都有自己的管道。管道一格一格地走，互不交叉。
learn-first-title-1 = 填满每一格
learn-first-task-1 = 光连通还不够：每一格都要有管道。想收回管道，就往回拖，或点一下它的圆点。
learn-first-moral-1 = 这就是填满规则。蓝色本有近路可走，但那样会留下两个空格。
learn-first-title-2 = 来实战一局
learn-first-task-2 = 先连靠边的几对，再往里推进。画到别的管道上，它会自动断开让路。
learn-first-moral-2 = 玩法就这么多。后面的课程会教你不靠猜就找到每一步。
learn-the-idea = 思路
learn-next = 继续
learn-drill = 习题 { $number }/{ $count }
learn-your-move = 轮到你了
learn-ask = 管道必须往哪走？画出来。
learn-why = 为什么
learn-why-not = 为何不行
learn-where = 在哪里
learn-coach = 教练
learn-look-here = 看这里
learn-now-draw = 现在画出这一步
learn-draw-this = 画这一段
learn-follow-through = 对！接着画完
learn-right-too = 这样也对
learn-not-this-move = 不过这不是本题要找的那一步。
learn-unjudged = 这不是本题要找的那一步，虽然在这个棋盘上也许行得通。
learn-not-quite = 不太对
learn-cuts = 这样会撞上一条已经画对的管道，而两条管道不能共用一格。
learn-no-short-reason = 这个棋盘的唯一解不是这样走的，原因要推很多步才能看出。
learn-not-that-way = 这个棋盘的唯一解不是这样走的。
learn-try-again = 再试一次
learn-right = 对了！
learn-that-is-it = 就是这一步
learn-comes-again = 你看过了答案，所以这道习题稍后会再出现。
learn-find-it = 现在换几个棋盘，自己找找看。
learn-practise = 练习
learn-next-drill = 下一题
learn-complete = 本课完成！
learn-mastered = 零失误，已精通！
learn-u-turn-title-0 = 掉头
learn-u-turn-text-0 = 这里绿色在标出的两格掉了个头，贴着自己走。规则并不禁止，可正式的谜题里几乎见不到。为什么呢？
learn-u-turn-title-1 = 它会带来第二个解
learn-u-turn-text-1 = 绿色可以抄近路，而这里红色能接手那两格。即使接不了，圆点也有了第二种连法。好题只有一个解，所以出题人不会留下掉头。
learn-idea-forced-run = 别问管道能往哪走，要问它必须往哪走。墙、圆点和别的管道会堵住去路，端头只剩一条路时就走那条。然后再看一眼：下一步往往也是必走的。
learn-idea-corner = 每个空格子都要有管道，从一边进，从另一边出。所以只有两边可通的格子，比如角落，两边都得用上。还不知道颜色，也可以先画上这一段。
learn-idea-bridge = 两条管道在桥上交叉，都不能转弯。两条通道都必须填上，所以即使还不知道颜色，也可以马上画出直行的两段。
learn-idea-follow-neighbour = 你画的每条管道都是一道新墙，会形成新的角落。这种角落里的格子只有两边可通，旁边的管道必须经过它。棋盘就是这样一层一层填满的。
learn-idea-no-u-turn = 所以在好题里，管道不会走到自己已占格子的旁边。一些看似可走的路就这样被排除了。提示用到这一点之前，求解器会先证明它对该棋盘成立。
learn-idea-hug-the-wall = 一对的两端靠着同一道墙，中间又没有别的端头时，就贴着墙走，这样留给其他管道的空间最大。已连通的管道也算墙。这是经验法则：几乎总是对的，但不是证明。
learn-idea-dead-end = 走一步之前，先看看它会给旁边留下什么。空格子需要两个出入口，管道的端头需要一个。如果某种走法会堵掉它们，就换另一种。
learn-idea-diagonal = 弯道内侧那一格若接上弯道，就成了掉头，所以只能跟着转弯。再往里一格也一样，沿对角线层层相套，直到遇上圆点。对角线上没有圆点，就不能转这个弯。
learn-idea-cut-off = 管道不能交叉，所以每条都是一道栅栏。堵上一条通路之前，先确认其他每一对的两端之间仍有路可走。
learn-idea-sealed-area = 空白区域要填上，就得有某种颜色能进去再出来，这需要它的两个端头都够得着。别围出哪一对都用不上的格子。
learn-idea-chokepoint = 有时一对圆点的所有路线都要经过同一格，那一格就归它了。如果某一步让两对都需要同一格，这一步就是错的。
learn-idea-which-way-round = 沿空白区域的边缘走一圈，记下经过的端头。如果两种颜色交替出现，比如红、蓝、红、蓝，它们的管道就必然交叉。所以管道必须从不会造成交替的那一侧绕过去。
learn-idea-narrow-gap = 两格宽的缺口最多只能通过两条管道。数一数有几对的两端分在缺口两侧。如果某一步让格子不够它们用，这一步就是错的。
learn-idea-chessboard = 把棋盘涂成深浅相间。管道深浅交替着走，而且有两个端头。所以封闭区域里的深浅必须平衡，端头也必须成对，否则就填不满。
learn-idea-what-if = 看不出定式时，找一个只有两种走法的地方，先假设其中一种，然后只走必走的步。如果出现矛盾，就证明了另一种才对。游戏中可以用“试走”画出来再撤回。

## name

name-dot = { $label }（{ $colour }）
name-place = 第{ $row }行第{ $column }列
name-cell = { NUMBER($number, useGrouping: 0) }号格
name-size = { $width }x{ $height }
name-size-in-cells = { NUMBER($cells, useGrouping: 0) }格
name-path = { $label }：格子 { $cells }

## pack

pack-name = 题集
pack-untitled = Flowlink 谜题集
pack-place = { $number }/{ $total }
pack-number = 棋盘{ $number }
pack-previous = 上一个棋盘
pack-next = 下一个棋盘
pack-browse = 选择本题集的其他棋盘
pack-share = 分享
pack-share-title = 分享这个题集
pack-count =
    { $count ->
        [0] 还没有棋盘
       *[other] { $count }个棋盘
    }
pack-part = 题集只包含文件中的第{ $first }至{ $last }个棋盘。
pack-unread = 有{ $count }个无法读取。{ $id }：{ $why }
pack-play-all = 作为题集来玩
pack-solved = 已解开{ $solved }/{ $total }
pack-entry = 棋盘{ $number }，{ $size }
pack-entry-marked = 棋盘{ $number }，{ $size }，{ $mark }
pack-next-skipped = 下一道未解的题
pack-complete = 题集全部完成！
pack-tally = 解开{ $total }题 · { $perfect }题完美
pack-see = 查看所有棋盘
pack-edit = 编辑或打印
pack-needs-link = 请重新打开这个题集的链接来继续。
pack-heading = 你的题集
pack-back = 工作室
pack-title = 标题
pack-blank = 可以生成谜题、添加谜题文件，或从工作室加入自己出的题。
pack-add-file = 添加文件
pack-save = 把棋盘存为文件
pack-empty = 清空题集
pack-book = 成书
pack-book-heading = 印刷成书
pack-tile = { $number } · { $size }
pack-sort = 按难度排序
pack-sorted = 最简单的题已排在最前。
pack-open = 打开棋盘{ $number }
pack-remove = 移除棋盘{ $number }
pack-move = 移动棋盘{ $number }
pack-move-first = 移到最前
pack-move-earlier = 前移一位
pack-move-later = 后移一位
pack-move-last = 移到最后
pack-removed = 已移除{ $count }个棋盘。
pack-restored = 已放回{ $count }个棋盘。
pack-read = 从 { $file } 添加了{ $count }个新棋盘。
pack-new = 新建题集
pack-set-aside = 之前的题集保存在“你的其他题集”中。
pack-others = 你的其他题集
pack-others-about = 选择一个，它会与上面的题集互换。

## parity

parity-mismatch = 管道无法填满每一格：请检查是否有圆点偏了一格。
parity-tally = { $shading }：{ $counted }，所以管道所占的格子必须是{ $surplus }。
parity-tally-bridges = { $shading }：{ $counted }。桥的每条通道各算一次，这又增加{ $light }个浅格和{ $dark }个深格，所以管道所占的格子必须是{ $surplus }。
parity-reach = 但管道是深浅交替着走的，现在{ $pairs }，所占的格子就总是{ $surplus }。
parity-reach-unwarped = 但管道是深浅交替着走的，现在{ $pairs }，不走传送门时所占的格子就是{ $surplus }。
parity-light-warps =
    { $count ->
        [0] 连接两个浅格的传送门能多占一个浅格，而棋盘上没有这样的传送门。
       *[other] 连接两个浅格的传送门能多占一个浅格，而棋盘上这样的传送门只有{ $count }个。
    }
parity-dark-warps =
    { $count ->
        [0] 连接两个深格的传送门能多占一个深格，而棋盘上没有这样的传送门。
       *[other] 连接两个深格的传送门能多占一个深格，而棋盘上这样的传送门只有{ $count }个。
    }
parity-chessboard =
    { $whole ->
        [false] 把{ $place }周围的区域涂成深浅相间，棋盘左上角为浅色
       *[true] 把棋盘涂成深浅相间，左上角为浅色
    }
parity-from-light =
    { $whole ->
        [false] 给{ $place }周围的区域涂色，使管道每走一步深浅都交替，{ $place }为浅色
       *[true] 给棋盘涂色，使管道每走一步深浅都交替，{ $place }为浅色
    }
parity-from-dark =
    { $whole ->
        [false] 给{ $place }周围的区域涂色，使管道每走一步深浅都交替，{ $place }为深色
       *[true] 给棋盘涂色，使管道每走一步深浅都交替，{ $place }为深色
    }
parity-count = 共有{ $light }个浅格和{ $dark }个深格
parity-pairs = 有{ $light }对圆点全在浅格上、{ $dark }对全在深格上
parity-even = 深浅一样多
parity-more-light = 浅格比深格多{ $count }个
parity-more-dark = 深格比浅格多{ $count }个

## picture

picture-file-heavy = 图片超过了 { $most } MB。截图会小得多。
picture-file-large = 图片超过了{ $most }百万像素。截图会小得多。
picture-file-long = 图片的长超过宽的{ $most }倍。请裁剪到只剩棋盘。
picture-file-unknown = 文件已损坏，或不是能读取的图片。请使用 PNG、JPEG 或 WebP。
picture-file-heic = 这里无法打开 HEIC 图片。请另存为 PNG 或 JPEG。
picture-file-damaged = 这个 { $format } 文件已损坏或不完整，无法打开。
picture-no-memory = 浏览器没有足够的内存来处理这张图片。
picture-refused-no-board = 没有找到棋盘。图片必须包含整个棋盘，每格至少15像素宽。
picture-refused-no-pairs = 找到了网格，但没能从中识别出成对的圆点或数字。
picture-refused-no-dots = 这个网格里没有找到成对的圆点或数字。请检查四角、行数和列数。
picture-refused-covered = 棋盘被对话框、横幅之类的东西挡住了。请关掉后重新截图。
picture-refused-cut-off = 棋盘被图片边缘截断了。请使用包含整个棋盘的截图。
picture-refused-untraced = 看不清棋盘的格子或圆点。请换一张更清晰或管道更少的图片。
picture-refused-bridges = 有些格子里的桥或其他标记无法识别。请手动输入这一关。
picture-refused-warps = 棋盘边缘的传送门无法识别。请手动输入这一关。
picture-bad-corners = 四个角必须依次围住棋盘，不能交叉。
picture-places =
    { $more ->
        [0] { JOIN($places, "、") }
       *[other] { JOIN($places, "、") }及另外{ $more }处
    }
picture-lone-dots = { $places }的圆点没有配对。棋盘可能被截断或部分遮挡。
picture-lone-numbers = { $places }的数字没有配对。棋盘可能被截断或部分遮挡。
picture-note-none = 按识别结果，棋盘无解。它可能被截断、部分遮挡或识别有误。
picture-note-several = 按识别结果，棋盘不止一个解。这样的关卡很少，可能识别有误。
picture-note-unknown = 识别图片时没来得及检验这个结果。请与图片对照。
picture-note-unfilled = 按识别结果，棋盘无法填满，但图中的管道连通了每一对，所以已关闭填满规则。空着的格子可能是空洞。
picture-note-fill = 这道题只有在要求填满每一格时才有唯一解。如果规则如此，请开启填满（--fill）。
picture-note-relabelled = 印刷的符号已配对，但没能认出，所以各对改用了新的字母。
picture-unclear = 图片在{ $places }不够清晰。
picture-unclear-chosen = 图片在{ $places }不够清晰：选用这个识别结果，是因为它恰好有一个解。
picture-title-reading = 正在识别图片
picture-title-refused = 无法识别这张图片
picture-preview = 你的图片
picture-opening = 打开中
picture-reading = 识别中
picture-finding = 正在寻找棋盘…
picture-loading = 正在加载识别器…
picture-private = 图片不会离开本设备。
picture-cancel = 取消
picture-retry = 重试
picture-mark-squares = 标出格子
picture-mark-board = 框出棋盘
picture-another = 换一张图片
picture-kept = 你对这张图片的修正已保留。
picture-resume = 继续
picture-mark-how = 把四个角拖到棋盘的四角，再设置尺寸。
picture-back = 返回
picture-read-grid = 识别此网格
picture-title-marking = 框出棋盘
picture-corner-top-left = 左上角：拖动或使用方向键
picture-corner-top-right = 右上角：拖动或使用方向键
picture-corner-bottom-right = 右下角：拖动或使用方向键
picture-corner-bottom-left = 左下角：拖动或使用方向键
picture-title-review = 这是你的关卡吗？
picture-board = 识别出的棋盘
picture-pair-list = 识别出的配对
picture-show-pairs = 配对
picture-undo = 撤销
picture-adjust = 调整网格
picture-next-edit = 编辑
picture-next-solve = 求解
picture-next-hint = 提示
picture-next-play = 开玩
picture-count-one = 它有唯一解。
picture-count-none = 它无解，可能识别有误。
picture-count-several = 它不止一个解。这样的关卡很少：是不是漏了圆点或墙？
picture-count-by-design = 它不止一个解。
picture-count-if-filled = 如果要求填满每一格，它就有唯一解。
picture-use-fill = 采用该规则
picture-count-unknown = 求解器未能在时限内确认。
picture-count-checking = 检查中…
picture-no-dots = 没有圆点。
picture-tap-extra = 点一下错的那个。
picture-no-partner = { $name }没有配对。
picture-many-dots = { $name }有{ $dots }个圆点。
picture-tap-partner =
    { $squares ->
        [false] 点一下另一个圆点所在的格子。
       *[true] 点一下另一个圆点所在的格子。
    }
picture-tap-first =
    { $squares ->
        [false] 点一个格子来添加。
       *[true] 点一个格子来添加。
    }
picture-how =
    { $squares ->
        [false] 点有误的格子，或重画管道。
       *[true] 点有误的格子，或重画管道。
    }
picture-check-squares = 请核对标有“?”的{ $count }个格子。
picture-check-cells = 请核对标有“?”的{ $count }个格子。
picture-level = { $size }，{ $pairs }对。
picture-level-played = { $size }，{ $pairs }对，已画{ $pipes }条管道。
picture-number =
    { $doubtful ->
        [true] { $label }在第{ $row }行第{ $column }列，存疑
       *[false] { $label }在第{ $row }行第{ $column }列
    }
picture-tabs = 要修正的内容
picture-tab-pipe = 管道
picture-tab-walls = 墙
picture-no-pipe = 这里没有管道
picture-pipe-sides = 来自
picture-wall-sides = 添加或移除
picture-pipe-from = 来自{ $side }的管道
picture-wall-at = { $side }的墙
picture-dot-known = 圆点{ $name }
picture-dot-new = 新圆点{ $label }
picture-holds-empty = 空格
picture-holds-hole = 空洞
picture-holds-bridge = 桥
picture-tab-cell =
    { $squares ->
        [false] 格子
       *[true] 格子
    }
picture-leave =
    { $squares ->
        [false] 这一格保持不变
       *[true] 这一格保持不变
    }

## play

play-size = { $width }×{ $height }
play-size-cells = { $count }格
play-goal-drag = 拖动连起同色的圆点。
play-goal-bridges = 管道过桥只能直行。
play-goal-warps = 在传送门处拖出边缘。
play-goal-fill = 填满每一格。
play-goal-no-fill = 格子可以留空。
play-moves = { $count }步
play-hints =
    { $count ->
        [0] 未用提示
       *[other] { $count }次提示
    }
play-peeked = 看过答案
play-effort-timed = { $time } · { $moves } · { $help }
play-effort = { $moves } · { $help }
play-solved-before = 曾解开：{ $effort }
play-keys = 键盘：按 Tab 移到棋盘，Enter 拿起管道，方向键画线。
play-next = 下一题
play-size-and-tier = { $size } { $tier }
play-mark-perfect = 完美
play-mark-solved = 已解开
play-mark-begun = 已开始
play-free = 自由模式
play-free-kind = 自由模式 · { $kind }
play-change = 更换
play-new = 新棋盘
play-start = 开始
play-size-label = 尺寸
play-tier-label = 难度
play-kind-label = 种类
play-needs-label = 或指定技巧
play-needs-none = 不指定
play-free-needs = 自由模式 · { $technique }
play-nearest = 这个尺寸没找到新的{ $wanted }棋盘。这是最接近的一个，实测难度为{ $tier }。
play-none-new = 只找到了你玩过的棋盘。请重试，或选更大的尺寸。
play-retry = 重试
play-empty = 空棋盘
play-making-bar = 正在生成棋盘
play-making = 正在生成新棋盘…
play-making-ready = 每个棋盘都会先经过证明和评分。
play-making-loading = 准备中，只有第一次会慢一些。
play-making-tries = 已尝试{ $count }个棋盘。
play-kept = 那一局已保存在“进行中的游戏”里。
play-go-back = 返回
play-linked = 你的棋盘
play-linked-title = { $size } · { $count }对
play-reading = 正在读取棋盘…
play-reading-bar = 读取中
play-unread = 这个棋盘没能打开
play-correct = 去修正
play-edit = 编辑
play-menu = 游戏
play-menu-open = 游戏菜单
play-solution = 显示答案
play-solution-title = 要显示答案吗？
play-solution-text = 你画的管道会保留，可以随时返回，但这个棋盘将不能再得星或延续连胜。
play-solution-slow = 正在寻找答案…
play-solver = 在求解器中打开
play-share = 分享这个棋盘
play-games-hint = 回到没玩完的一局
play-another = 玩别的棋盘
play-another-hint = 来自文件、链接或截图
play-book = 制作题集
play-book-hint = 用来分享，或印成书
play-settings-title = 设置
play-settings-hint = 字母、计时器和音效
play-progress-hint = 导出或导入
play-guide = 玩法
play-letters-title = 字母
play-letters-hint = 不靠颜色也能区分各对。数字为白底黑字，和印刷版一样。
play-letters-none = 无
play-letters-dots = 圆点上
play-letters-pipes = 管道上
play-letters-numbers = 数字
play-timer = 显示计时器
play-sounds = 音效
play-sounds-hint = 连通和过关时轻声提示
play-vibrate = 振动
play-vibrate-hint = 连通一对时
play-review = 复盘这一局
play-review-points = { $count }个转折点
play-review-list = { JOIN($techniques, "、") }

## practice

practice-strengths = 你的掌握程度
practice-weakest = 练习最弱项：{ $title }
practice-unseen = 练习最久没碰的：{ $title }
practice-standing-weak = 薄弱
practice-standing-fair = 进步中
practice-standing-strong = 熟练
practice-counts = 答对：{ $right } · 提示：{ $hints } · 失误：{ $mistakes }
practice-about = 根据游戏、习题和截图统计，每种技巧取最近{ $count }次，越近的权重越高。
practice-name = 练习
practice-close = 关闭练习
practice-stage-ringed = 有圈示 · { $size }
practice-stage-unmarked = 无标记 · { $size }
practice-stage-mixed = 混合 · { $size }
practice-mixed = 任意技巧
practice-find = 找一处用得上它的地方，画出这一步。
practice-find-any = 这次不告诉你用哪种技巧。找到下一步并画出来。
practice-not-passed = 不用帮助、没有失误地找到，才算通过。

## progress

progress-title = 你的进度
progress-import = 导入
progress-export = 导出
progress-about = 你的数据只保存在这个浏览器里，而有些浏览器会清除久未访问的网站。可以把游戏、课程、棋盘、题集、图片修正和设置导出为一个文件，用来备份或带到别的设备。导入的内容会与现有内容合并。
progress-about-ios = 网站七天没被访问，Safari 就会清除它的数据，除非它在主屏幕上。请先导出，再点“共享”和“添加到主屏幕”。那里起初没有数据，请导入这个文件。
progress-solved = 已解开：{ $levels }个旅程关卡、{ $dailies }道每日谜题和{ $others }个其他棋盘。
progress-lessons = 已完成课程：{ $lessons }。
progress-new-results = 已合并{ $count }条成绩。
progress-new-games = 已合并{ $count }局进行中的游戏。
progress-new-boards = 已将{ $count }个棋盘添加到求解页的“最近的棋盘”。
progress-new-book = 你的题集现已包含文件中的谜题。
progress-new-packs = 已添加{ $count }个你玩过的题集。
progress-new-corrections = 已添加{ $count }张图片的修正，再次打开图片时生效。
progress-new-levels = 已添加{ $count }个你卡住过的关卡。
progress-new-settings = 文件中的设置已生效。
progress-new-copies = 有{ $count }项内容存在两个不同的副本，都已保留：见下方的“其他副本”。
progress-new-little = 文件已合并。其中的成绩、进行中的游戏和你自己的棋盘，这里原本都有。
progress-new-none = 文件中的所有内容这里都已经有了。
progress-new-unsaved = 浏览器没能全部保存，关闭这个标签页后就会丢失。请保留该文件。
progress-refused = 未导入“{ $name }”，一切保持原样。{ $reason }
progress-file-large = 它太大了，不可能是 Flowlink 进度文件。
progress-file-cut = 它不是 Flowlink 进度文件，或者不完整。
progress-file-foreign = 它不是 Flowlink 进度文件。
progress-file-newer = 它来自更新版本的 Flowlink。请更新后重试。
progress-file-flawed = 它没有有效的“{ JOIN($place, " › ") }”。
progress-no-room = 有内容存在两个不同的副本，浏览器无法同时保存：存储空间已满或被禁用。
progress-copies = 其他副本
progress-copies-about = 选择一个，它会与正在使用的副本互换。
progress-copy-use = 使用此副本
progress-copy-book = 题集“{ $title }”，{ $count }道题
progress-copy-untitled = 无标题的题集，{ $count }道题
progress-copy-corrections = 图片的修正，{ $width }×{ $height }
progress-copy-in-use = 正在使用：{ $name }
progress-discard = 丢弃
progress-discard-title = 要丢弃这个副本吗？
progress-discard-text = 正在使用的副本不受影响。
progress-games = 进行中的游戏
progress-games-more = 显示更多
progress-games-stay = 游戏会留在这里，直到你完成或重新开始。
progress-games-none = 暂时没有。没玩完的游戏都会在这里等你。
progress-games-unlisted = 另有{ $count }局较早的游戏未列出，可通过棋盘的链接继续。
progress-game-daily =
    { $track ->
        [gentle] 每日轻松题，{ $date }
        [variant] 每日变体题，{ $date }
       *[classic] 每日谜题，{ $date }
    }
progress-game-journey = 旅程，第{ $level }关
progress-game-free = 自由模式，{ $tier }，{ $kind }
progress-game-details = { $size } · 已填{ $percent }% · { $date }
progress-game-lost = 这一局的棋盘没能打开
progress-advice = 一周不来，Safari 就会清除进度。请把 Flowlink 添加到主屏幕，或导出进度。
progress-advice-how = 怎么做

## rating

rating-impossible = 棋盘无解，所以没有评分。
rating-ambiguous = 棋盘不止一个解，所以没有评分。
rating-unproven = 评分要求棋盘有唯一解，但搜索在证明这一点之前就停止了。
rating-late = 棋盘有唯一解，但还没评出分数就到了时限。

## repair

repair-added = 是不是漏了一对？
repair-swapped = { $pair }和{ $other }是不是放反了？
repair-moved = { $pair }是不是应该{ $way }移一格？
repair-moved-two = { $pair }是不是应该{ $way }移两格？
repair-moved-round = { $pair }是不是应该{ $way }移一格，再{ $then }移一格？
repair-add = 在{ $one }和{ $other }添加圆点。
repair-swap = 交换{ $one }和{ $other }的圆点。
repair-move = 把{ $one }的圆点移到{ $other }。
repair-way-up = 向上
repair-way-down = 向下
repair-way-left = 向左
repair-way-right = 向右
repair-way-up-left = 向左上
repair-way-up-right = 向右上
repair-way-down-left = 向左下
repair-way-down-right = 向右下

## review

review-name = 复盘
review-close = 关闭复盘
review-title = 你的这一局
review-none = 没有这一局可供复盘。本设备只保留你在这里赢下的最近几局。
review-point = 转折点 { $number }/{ $count }
review-moment-wrong = 你第一次走错
review-moment-shown = 这里给你指出了一个错误
review-moment-hint = 你在这里用了提示
review-idea = 这里该用的思路是“{ $title }”。{ $idea }
review-no-idea = 教练在这里也没有简短的理由：这一处需要试错。
review-skip = 跳过
review-find = 现在找找看
review-found = 你找到了！
review-end = 这一局复盘完毕
review-ideas = 你的转折点归结为：{ JOIN($techniques, "、") }。
review-clean-title = 干净利落的一局
review-clean = 棋盘上没有留下走错的步，你也没用提示。
review-unrecorded = 本设备没有记录到可回放的转折点。
review-needed = 这个棋盘需要：{ JOIN($techniques, "、") }。

## route

route-dot =
    { $which ->
        [upper] 上方的{ $colour }圆点
        [lower] 下方的{ $colour }圆点
        [left] 左边的{ $colour }圆点
       *[right] 右边的{ $colour }圆点
    }
route-end = { $colour }管道的端头
route-end-from = { $dot }引出的管道端头
route-leg = { $way }{ $count }⁠格
route-leg-bridge = { $way }{ $count }⁠格（过桥）
route-clock = 朝{ $hour }点钟方向
route-warp = 穿过传送门
route-zigzag = （{ JOIN($legs, "，") }）连走{ $count }遍
route-look = 看看{ $start }。
route-from = 从{ $start }出发：{ JOIN($legs, "，") }。
route-joins = 这样{ $pair }就连通了。
route-copied-right = 你画对了。
route-copied-not = 这张图片里还没有那处改动。
route-copied-partly = 你照着画了一部分。还差：{ $pairs }。
route-copied-wrong = { $pairs }的走法与提示不同。
route-unchanged = 管道没有变化。
route-change-joined = 新连通：{ $pairs }。
route-change-longer = 已延长：{ $pairs }。
route-change-redrawn = 已重画：{ $pairs }。
route-change-shorter = 已缩短：{ $pairs }。
route-change-erased = 已擦掉：{ $pairs }。

## runtime

runtime-fault = Flowlink 自身出了故障。你的数据已保留：请刷新页面后重试。
runtime-part-failed = Flowlink 有一部分未能加载或运行。请检查网络并刷新，你的数据已保留。
runtime-not-allowed = 浏览器不允许这项操作。
runtime-unreadable = 无法读取文件。它可能已被移动或修改，请重新选择。
runtime-no-webassembly = 这个浏览器关闭了 WebAssembly，而求解和提示都需要它。锁定模式等严格的安全设置会关闭它，请在其中允许本站。Flowlink 支持 Safari 16.4、Chrome 或 Edge 111、Firefox 121 及更高版本。
runtime-no-simd = 这个浏览器的 WebAssembly 不支持快速求解器所需的 SIMD。Flowlink 支持 Safari 16.4、Chrome 或 Edge 111、Firefox 121 及更高版本。
runtime-new-version = Flowlink 新版本已就绪。你的数据会保留。
runtime-update = 更新
runtime-stored = Flowlink 已可离线使用。
runtime-not-stored = 未能保存 Flowlink 以供离线使用。
runtime-retry = 重试
runtime-loading = 准备中…
runtime-no-python = 无法加载 Python（{ $why }）。请检查网络。
runtime-no-package = 无法加载 { $name }（{ $why }）。再次求解即可重试。
runtime-search-restarted = 搜索意外停止，已重新启动。
runtime-solver-restarted = 求解器意外停止，已重新启动。你的棋盘不受影响。
runtime-stopped-twice = 求解器在这项任务上停止了两次：{ $why }。
runtime-why-connection = 连接失败
runtime-why-status = 服务器返回 { $status }
runtime-why-stalled = 下载停滞
runtime-why-damaged = 收到的文件已损坏
runtime-why-script = 无法获取脚本
runtime-why-start = 无法启动
runtime-why-silent = 没有响应
runtime-why-ended = 被终止
runtime-why-crashed = 发生崩溃

## scale

scale-title = 难度如何评定
scale-about = 每个分数都在成品棋盘上实测，范围1到100，与同尺寸的棋盘相比。困难的6×6通常仍比中等的14×14解得快。
scale-tiers =
    <h2>四个难度</h2>
    <tiers/>
scale-sample =
    { $tier ->
        [easy] { $score }分 · 试玩<unseen>这个简单棋盘</unseen>
        [medium] { $score }分 · 试玩<unseen>这个中等棋盘</unseen>
        [hard] { $score }分 · 试玩<unseen>这个困难棋盘</unseen>
       *[expert] { $score }分 · 试玩<unseen>这个专家棋盘</unseen>
    }
scale-wrong-turns =
    <h2>统计岔路</h2>
    <p><strong>岔路</strong>是偏离正解管道、细心的玩家又无法一眼排除的一步。Flowlink 会像这样的玩家一样快速检查，再分三轮统计剩下的岔路。</p>
    <ol>
    <li><strong>扫一眼。</strong>只有一条出路的管道就走那条，不留孤立的格子，两种颜色不相接，也不形成闭环。统计每条管道上剩下的岔路。</li>
    <li><strong>细看。</strong>再加一项检查：管道不贴着自己走。重新统计。</li>
    <li><strong>边解边看。</strong>沿着答案逐条管道推进。选岔路最少的管道，统计后画上，再重新检查，直到解完。</li>
    </ol>
    <p>岔路数相同的管道会一起画上，所以旋转、镜像或换色都不会改变分数。棋盘的解本身不满足的检查项会被略去。</p>
scale-formula =
    <h2>公式</h2>
    <formula>
    <term><var>分数</var> = 10</term>
    <term>+ 20 × <var>迷惑度</var></term>
    <term>+ 30 × <var>稀疏度</var></term>
    <term>+ 2 × <var>长度</var></term>
    <term>− 6 × <var>尺寸</var></term>
    </formula>
    <p>结果向下取整，并限制在1到100之间。<strong>边长</strong>是格子数的平方根。</p>
    <table>
    <thead><tr><th>项</th><th>含义</th></tr></thead>
    <tbody>
    <tr><th>迷惑度</th><td>“扫一眼”的岔路数，加上“细看”的岔路数，再加上“边解边看”岔路数的十倍，总和除以答案没有用到的格间连线数。</td></tr>
    <tr><th>稀疏度</th><td>边长除以圆点的对数，最大为2。圆点越少，线索越少。</td></tr>
    <tr><th>长度</th><td>最长管道的格数除以边长，最大为5。</td></tr>
    <tr><th>尺寸</th><td>边长，限制在5到18之间。棋盘越大，就要越迷惑才能得到同样的分数。</td></tr>
    </tbody>
    </table>
scale-promise =
    <h2>Flowlink 自制棋盘的承诺</h2>
    <ul>
    <li><strong>唯一解，</strong>已经证明，即使允许留空格也一样。</li>
    <li><strong>步步有理由。</strong>提示所用的技巧能解完每个棋盘，徽章会注明所需的最难技巧。</li>
    <li><strong>无需猜测，</strong>只要徽章这样写，棋盘就不需要长到脑子里记不住的假设推理。</li>
    <li><strong>高级技巧，</strong>每个新生成的专家棋盘都会用到：某种定式，或假设推理。</li>
    <li><strong>如实标注。</strong>按困难生成、实测却是简单的棋盘就标为简单，然后继续寻找。</li>
    </ul>
    <p>每日经典题总是困难或专家难度：周一最轻松，周日最难。每日谜题、旅程关卡等预存的棋盘只按分数定难度，所以即使是专家难度也可能只需基础技巧，徽章上会注明。</p>

## screen

screen-count-pairs = 连通
screen-count-moves = 步数
screen-count-filled = 已填
screen-count-time = 用时
screen-percent = { $percent }%
screen-tool-undo = 撤销
screen-tool-redo = 恢复
screen-tool-restart = 重来
screen-tool-edit = 笔记
screen-tool-check = 检查
screen-tool-hint = 提示
screen-solved = 解开了！
screen-perfect = 完美！
screen-gaps-title = 就差一点
screen-gaps = 每一对都连通了，但还有{ $count }个格子空着。
screen-solution-title = 答案
screen-solution = 你画的管道已保留。
screen-solution-leave = 回到我的管道
screen-notes = 笔记
screen-no-pipe = 禁行
screen-prompt-piece = 在空格子上拖动，画一段管道。
screen-prompt-cross = 点两格之间，表示没有管道经过。
screen-prompt-trial = 虚线管道只是试走。
screen-trial-begin = 开始试走
screen-trial-drop = 撤回
screen-trial-keep = 保留
screen-trial-begun = 现在画的都是试走。
screen-trial-dropped = 棋盘已恢复到试走之前。
screen-trial-kept = 试走的管道已保留。
screen-undone = 已撤销。
screen-redone = 已恢复。
screen-cleared = 棋盘已清空，撤销可恢复你的管道。
screen-pieces-changed = 管道片段有变化。
screen-sides-marked = 已标记{ $count }条边。
screen-joined = { $pair }已连通。已连通{ $joined }对，共{ $pairs }对。
screen-not-joined = { $pair }未连通。已连通{ $joined }对，共{ $pairs }对。
screen-solution-shown = 答案已显示在棋盘上。
screen-solution-left = 你画的管道已恢复。
screen-which-side = 哪一边没有管道？按方向键，或选择那一边的格子。
screen-no-such-side = 那个方向本来就不能走管道。
screen-holding = 已拿起{ $pair }。方向键画线，Enter 放下。
screen-holding-piece = 已拿起一段管道。方向键画线，Enter 放下。
screen-blocked = 管道不能往那边走。

## shape

shape-title = 尺寸和形状
shape-sizes = 常用尺寸
shape-grid = 网格
shape-squares = 方格
shape-hexes = 六边形
shape-shifted = 错位
shape-figure = 造型
shape-rotate = 旋转
shape-mirror = 镜像
shape-flip = 翻转
shape-new = 这是一个新棋盘。用撤销或“最近的棋盘”可找回上一个。
shape-done = 完成

## side

side-down = 下方
side-up = 上方
side-down-right = 右下方
side-down-left = 左下方
side-up-left = 左上方
side-up-right = 右上方
side-left = 左侧
side-right = 右侧

## solve

solve-title = 求解棋盘
solve-screenshot = 从截图导入
solve-no-spoilers = 不剧透
solve-solve = 求解
solve-solving = 求解中…
solve-edit = 编辑
solve-edit-board = 编辑棋盘
solve-example = 试试示例
solve-hint = 给我提示
solve-again = 重试
solve-limits = 调整上限
solve-reading = 读取中…
solve-reading-board = 正在读取棋盘…
solve-cancel = 取消
solve-cancelled = 已取消。
solve-cancelled-unknown = 已取消。这个棋盘还没有任何结论。
solve-live-waiting = 等待圆点配齐
solve-live-loose-checking = 可留空：检查中…
solve-live-loose = 可留空：{ $verdict }
solve-no-engine = 没有“{ $asked }”这个引擎。可选：{ JOIN($engines, "、") }。
solve-link-refused = 链接未能打开。{ $why }
solve-link-correct = 去修正
solve-file-skipped = 已跳过棋盘{ $number }。{ $why }
solve-file-end = 文件里这个方向没有更多棋盘了。
solve-joining = 正在寻找连通每一对的方法。
solve-proving = 正在检查它是不是唯一解…
solve-ruled-out = 已排除{ $percent }%的情形。
solve-by-engine = 引擎“{ $engine }”搜索了{ $time }。
solve-spoken = { $title }。{ $text }
solve-check-dots = 正式发布的关卡几乎都只有一个解，请核对圆点。
solve-by-parity = 黑白格检验直接得出了结论，无需搜索。
solve-how = 求解器的原理
solve-details = 详情
solve-failed = 无法进行搜索
solve-found = 找到一个解
solve-solution = 答案
solve-first = 第一个解
solve-second = 第二个解
solve-copy = 复制答案
solve-copied = 答案已复制为字母网格。
solve-tap-dot = 点一个圆点，查看它的管道。
solve-colours-shown = 显示的颜色
solve-replay = 重播
solve-colours-count = { $count }/{ $total }
solve-pair-shown = 已显示{ $name }。
solve-pair-hidden = 已隐藏{ $name }。
solve-loose-solves = 如果像数连（Numberlink）那样允许留空格，它就有解。
solve-loose-accept = 允许留空
solve-loose-ask = 可留空时也唯一吗？
solve-loose-checking = 正在按可留空检查…
solve-loose-unique = 是的：允许留空时它也是唯一解。
solve-loose-undecided = 允许留空时，搜索没有得出结论。
solve-loose-several = 不是：还有留下空格也能连通各对的方法。
solve-loose-solution = 可留空时
solve-repair-numbered = { $number }. { $question }
solve-repair-compare = 对照你的关卡，采用相符的修正。
solve-repair-shared = 有几处修正用到那一格，请点数字。
solve-repair-looking = 正在寻找放错或漏掉的圆点…
solve-repair-none = 没找到放错或漏掉的圆点。请对照你的关卡，把位置不对的圆点拖过去。
solve-repair-other = 或者…
solve-repair-accept = 修正
solve-repair-decline = 我的棋盘没错
solve-letters-dots = 圆点上
solve-letters-pipes = 管道上也显示
solve-letters-numbers = 数字，白底黑字
solve-engine-auto = 自动
solve-engine-core = core（最快）
solve-engine-pysat = pysat（python-sat）
solve-engine-cdcl = cdcl（Python 版 SAT）
solve-engine-astar = astar（最佳优先）
solve-engine-grow = grow（最少走法）
solve-limit-none = 不限
solve-limit-seconds = { $count }秒
solve-limit-minutes = { $count }分钟
solve-limit-steps = { $count }
solve-setting-board = 棋盘
solve-setting-letters = 字母
solve-setting-shading = 黑白格底色
solve-setting-shading-hint = 方便数格子。仅限方形网格。
solve-setting-live = 编辑时检查
solve-setting-live-hint = 每次编辑后告诉你是否有唯一解。
solve-setting-search = 搜索
solve-setting-engine = 引擎
solve-setting-timeout = 时限
solve-setting-steps = 步数上限

## start

start-daily-text = { $date }。人人同一题。
start-daily = 今日谜题
start-stuck = 卡关了？
start-stuck-text = 看提示和讲解，或看答案。
start-learn = 学习玩法
start-learn-text = 一分钟学会规则，再学高手的思路。
start-name = Flowlink
start-tagline = 连起圆点，填满棋盘。
start-kinds = 适用于 Flow Free 和数连谜题
start-bring = 导入你的关卡
start-screenshot = 从截图导入
start-screenshot-hint = 图片只留在本设备
start-tap = 手动点出圆点
start-tap-hint = 在空棋盘上
start-open = 粘贴或打开
start-open-hint = 网格、链接或文件
start-resume = 继续上次的关卡
start-mistakes = 显示画错的管道

## step

step-key-spot = 看这里
step-key-end = 这个端头
step-key-ends = 要连的端头
step-key-entrant = 能进入
step-key-half = 算半个
step-key-way = 可走
step-key-shut = 已排除
step-key-supposed = 假设
step-key-forced = 随后必走
step-key-certain = 必须画上
step-key-culprit = 你的管道
step-key-touching = 会贴上
step-key-fault = 问题所在
step-key-no-dot = 没有圆点
step-key-diagonal = 对角线
step-key-route = 可能路线
step-key-wall = 墙
step-key-edge = 不通
step-key-rim = 不可穿过
step-key-reach = 可到达
step-key-area = 区域
step-key-opening = 开口
step-key-gap = 缺口
step-key-counted = 端头
step-key-order = 沿线顺序
step-key-ignored = 暂不考虑
step-key-light = 浅色
step-key-dark = 深色
step-end = 圈出的{ $pair }端头
step-loose-end = 圈出的悬空端头
step-shut-colours = 打叉的走法会连起不同颜色。
step-shut-loop = 打叉的走法会形成闭环。
step-shut-dead-end = 打叉的走法通向死路。
step-shut-known = 打叉的走法之前已经排除了。
step-shut-bend = 打叉的走法会掉头，而本题的管道不会贴着自己走。
step-shut-alongside = 本题的管道不会贴着自己走，可按打叉的走法，它会在两个阴影{ $unit }处贴上自己。
step-shut-other-half = 本题的管道不会贴着自己走，可按打叉的走法，{ $pair }的两段会在阴影{ $unit }处贴在一起。
step-one-way = { $end }只剩一条路。
step-runs-on = 之后它同样别无选择。
step-runs-on-past = 之后它同样别无选择：打叉的走法会连起不同颜色。
step-two-sides = 标出的{ $unit }必须填上。它只剩两边可通，管道必定一边进、一边出。
step-two-sides-each = 每个标出的{ $unit }都必须填上。它们各自只剩两边可通，管道必定一边进、一边出。
step-touch = 圈出的两个{ $pair }端头紧挨着。本题的管道不会贴着自己走，所以它们就在这里相连。
step-nest =
    { $count ->
        [1] 标出的{ $unit }在新弯道的内侧。它接上弯道就成了掉头（打叉处），所以也得转弯。
       *[other] 每个标出的{ $unit }都在前一个弯道的内侧。它接上那个弯道就成了掉头（打叉处），所以也得转弯。
    }
step-rest = 剩下的也只能这样走。
step-rest-crosses = 打叉的走法会{ OR($faults) }。
step-rest-squares = 标出的{ $unit }只剩两边可通。
step-rest-touch = 紧挨的同色端头直接相连。
step-would-colours = 连起不同颜色
step-would-loop = 形成闭环
step-would-dead-end = 走进死路
step-would-known = 走到管道不能走的地方
step-would-alongside = 让管道贴着自己走
step-ways = { $end }有{ $count }条路可走，如箭头所示。
step-sides = 标出的{ $unit }必须填上。箭头标出了{ $count }个方向，管道要走其中两个。
step-suppose = 假设管道沿标“?”的虚线走。
step-suppose-instead = 所以此路不通。再假设管道改走标“?”的方向。
step-suppose-unused = 假设没有管道经过打叉处。
step-same-again = 同理：如果{ $end }走向“?”，弯道就会沿斜虚线接连出现，却没有圆点来收尾。
step-way-left = 所以试过的走法（打叉处）行不通。{ $end }就只剩一条路了。
step-side-left = 所以标出的{ $unit }里，管道不能只走试过的那几边，必须用到另外这一边。
step-sides-left = 所以试过的走法都行不通。通过标出的{ $unit }只剩一种走法。
step-used = 所以假设不成立，确实有管道经过这里。
step-unused = 所以假设不成立，没有管道经过打叉处。
step-clash-colours = 但这样会把{ $pairs }这两种颜色连在一起。
step-clash-alongside = 但这样管道会在阴影{ $unit }处贴着自己走，而本题的管道不会这样走。
step-clash-loop = 但这样会形成闭环。
step-clash-shut = 但那条路不通。
step-stranded =
    { $count ->
        [0] 这时，标出的{ $unit }哪一边都不通，没法填上。
       *[other] 这时，标出的{ $unit }只有一边可通，管道进得去却出不来。
    }
step-trapped = 这时，{ $end }就无路可走了。
step-no-dot = 斜虚线上的弯道只有靠圆点才能收尾，可那里没有圆点。
step-must-join = 再看{ $pair }。圈出的两个端头还得连起来。
step-cut-off = { $pair }的一端只能到达金色边线内的阴影区域，另一端却在外面，两端永远碰不到。
step-walled-in = { $pair }的一端被金色边线围住了，永远碰不到另一端。
step-area = 现在看阴影区域。它必须由管道填满。
step-area-with-piece = 现在看阴影区域。里面有一段管道必须接上。
step-no-entry = 金色边线把它完全封住了，管道进不去。
step-no-exit = 只有圈出的端头能进去：{ $pairs }。但其中没有同一对的两端，进去了也连不通。
step-sealed-twice = 它分成互不相通的两块。能进出它们的都只有{ $pair }，而一条管道无法两块都走。
step-bystanders = 圈出的端头能进去（{ $pairs }），但从那里到不了自己的另一端。
step-pocket = 管道只能从标出的{ $unit }进去，而出来时还得再走这一格。
step-odd = 金色边线把它封住了，里面有奇数个端头：{ $count }个。端头两两相连，总会剩下一个。
step-gap = 再看标出的{ $unit }。这个缺口只容得下{ $count }条管道。
step-needs-gap = { $pair }必须走这个缺口，否则圈出的一端出不了阴影区域，而另一端在外面。
step-only-gap = { $pair }必须走这个缺口：圈出的两端中，有一端没有别的出路。
step-overfull = 所以{ $pairs }都得通过缺口，如细线所示。可缺口容不下，多了一条。
step-must-both-join = 再看{ $first }和{ $second }。这两对圈出的端头还得各自连起来。
step-barrier = 金线沿着墙、管道和圆点连成一圈，圆点斜着相邻也算相连。任何管道都穿不过金线。
step-barrier-crosses = 打叉处也是金线的一部分。
step-barrier-pieces = 没连着圆点的管道也会挡路。
step-alternate = 四个端头都在这条线上。沿线走一圈，颜色交替出现：1是{ $first }，2是{ $second }，3是{ $first }，4是{ $second }。
step-route = 假设{ $first }沿细线连接1和3。
step-route-other = 假设{ $first }从另一边绕。
step-route-shuts-in = 那么{ $number }就被困在阴影区域里，到不了{ $other }。
step-route-blocks = 那么{ $number }就没有出路，到不了{ $other }。
step-would-cross = 从1到3的每条路线都是如此：它会隔开2和4，而金线让它们无法从后面绕过去。所以{ $first }和{ $second }不可能都连通。
step-shades = 金色边线把它封住了。把其中的{ $unit }涂成深浅相间：管道深浅交替着走，所以两者必须平衡。
step-miscounted = 圈出的端头只需再走一步，所以算半个。浅色共{ $light }，深色共{ $dark }，并不平衡。

## storage

storage-blocked = 这个浏览器不允许 Flowlink 保存数据。功能都能用，但关闭标签页后数据就会丢失。
storage-full = 浏览器的存储空间已满，最新的数据没有保存。离开本页前，请导出进度或腾出空间。
storage-damaged = 部分已保存的数据无法读取。它们保持原样，新数据会另行保存。
storage-newer = 部分已保存的数据来自更新版本的 Flowlink。它们保持原样，新数据会另行保存。

## studio

studio-title = 制作谜题
studio-generate = 生成
studio-pack =
    { $count ->
        [0] 题集
       *[other] 题集 · { $count }
    }
studio-open-hint = 网格、链接、文件或图片
studio-rating = { $tier } · { $score }
studio-needs-fill = 填满才唯一
studio-fill = 用圆点补满
studio-solution = 答案
studio-solutions = 各个解
studio-toggle-pipes = 隐藏或显示管道
studio-why-not = 为何无解
studio-unique = 让解唯一
studio-add = 加入题集
studio-added = 已在题集中
studio-findings = 分析结果
studio-findings-close = 关闭分析结果
studio-only = 唯一解
studio-shared = 各解共有
studio-numbered = 第{ $number }个解，共{ $count }个
studio-numbered-at-least = 第{ $number }个解，至少{ $count }个
studio-not-sure = 不确定
studio-move-dot = 拖动一个标出的圆点，或返回并移除一对。
studio-add-pairs = “让解唯一”会添加圆点，也许能填满它。
studio-back = 返回草稿
studio-previous = 上一个解
studio-next = 下一个解
studio-shared-note = 已画出各解共有的连线。没有连线的地方需要添加一对。
studio-unique-done = 每个方案都有唯一解。新增和移动的圆点已标出。
studio-unique-done-rerouted = 每个方案都有唯一解。新增和移动的圆点已标出。挪动和切分会保留你的路线；添加圆点则可能改变路线，如图所示。
studio-unique-asymmetric = 不对称
studio-unique-added = 添加{ $count }对
studio-unique-shifted = 挪动{ $count }个端头
studio-unique-cut =
    { $count ->
        [1] 一条路径切成两条
       *[other] 切分后多出{ $count }对
    }
studio-unique-searching = 搜索中
studio-unique-looking = 正在寻找最小的改动。你可以随时选用一个结果。
studio-order-one = 生成棋盘
studio-order-many = 生成谜题
studio-order-variant = 种类
studio-order-tier = 难度
studio-order-any-tier = 不限
studio-order-graded = 简单到专家
studio-order-sizes = 尺寸
studio-order-one-size = 全部相同
studio-order-growing = 逐渐加大{ $count }格
studio-order-pairs = 对数
studio-order-any-pairs = 不限
studio-order-symmetry = 对称
studio-order-asymmetric = 无
studio-order-half = 中心对称
studio-order-mirror = 镜像
studio-order-stop = 停止
studio-order-progress = 正在生成第{ $number }题，共{ $count }题…
studio-order-exhausted = 生成{ $count }个之后，再没找到不同的棋盘。
studio-order-own-shape = 当前棋盘的形状
studio-order-making = 正在生成谜题
studio-order-looking = 正在寻找这样的棋盘…
studio-elsewhere = puzz.link 和 Penpa+
studio-bookmark = 导入 Flowlink
studio-bookmark-about = 要把草稿带到这里，请把这个按钮拖到书签栏，或复制为书签的网址。然后在 puzz.link 或 Penpa+ 中点这个书签。
studio-bookmark-drag = 把这个按钮拖到书签栏。
studio-book-author = 作者
studio-book-copyright = 版权页
studio-book-no-copyright = 无
studio-book-thick = 至少24页
studio-book-thick-about = 按需印刷少于此数无法装订。关闭可节省纸张。
studio-book-size = 尺寸
studio-book-page = 页面
studio-paper-other = 其他尺寸
studio-book-per-page = 每页题数
studio-book-style = 样式
studio-book-most = 尽量排满
studio-paper-a4 = A4
studio-paper-a5 = A5
studio-paper-letter = Letter
studio-paper-6x9in = 6 × 9英寸
studio-style-colour = 彩色
studio-style-numbers = 黑色数字
studio-book-left-out = 棋盘{ $number }未收录。{ $why }
studio-book-summary = { $puzzles }道谜题，共{ $pages }页。如需送印，请按100%的比例存为 PDF。
studio-book-print = 打印或存为 PDF
studio-book-checking = 正在检查棋盘

## technique

technique-title-forced-run = 只有一条路
technique-idea-forced-run = 只有一条出路的端头必须走那条路。
technique-title-corner = 角落
technique-idea-corner = 只有两边可通的格子，两边都得用上。
technique-title-bridge = 桥
technique-idea-bridge = 桥的每条通道都要填上，管道不能在桥上转弯。
technique-title-follow-neighbour = 贴着管道走
technique-idea-follow-neighbour = 管道要填上身旁的角落，否则就没有谁能填了。
technique-title-no-u-turn = 不掉头
technique-idea-no-u-turn = 管道不会贴着自己走。
technique-title-hug-the-wall = 贴墙走
technique-idea-hug-the-wall = 两端靠着同一道墙，中间又没有别的，就几乎总是贴墙走。
technique-title-dead-end = 死路
technique-idea-dead-end = 任何一步都不能孤立格子或困住端头。
technique-title-diagonal = 转弯要有圆点
technique-idea-diagonal = 每个弯道内侧都套着另一个，沿对角线延续，直到遇上圆点。
technique-title-cut-off = 别隔断两端
technique-idea-cut-off = 每一对的两端之间都得有路可走。
technique-title-sealed-area = 封闭区域
technique-idea-sealed-area = 每块区域都得有一种颜色能进能出。
technique-title-chokepoint = 必经之格
technique-idea-chokepoint = 两对不能都经过同一格。
technique-title-which-way-round = 从哪边绕
technique-idea-which-way-round = 两对的端头若沿墙交替出现，就必然交叉。
technique-title-narrow-gap = 数缺口
technique-idea-narrow-gap = 缺口有几格，就最多通过几条管道。
technique-title-chessboard = 黑白格计数
technique-idea-chessboard = 管道深浅交替着走，所以区域里的深浅格必须平衡。
technique-title-what-if = 假设推理
technique-idea-what-if = 假设一种走法，顺着必走的步推下去，直到出现矛盾。
technique-title-reveal = 取自答案

## tier

tier-easy = 简单
tier-medium = 中等
tier-hard = 困难
tier-expert = 专家

## triage

triage-piece = { $place }的那段管道
triage-pipe-from = { $dot }引出的管道
triage-count =
    { $total ->
        [1] 你的管道画错了。
       *[other] 你画了{ $total }条管道，错了{ $count }条。
    }
triage-unsure = 其余的没来得及全部检查。
triage-erase = 擦掉{ $pipes }。
triage-cut = 缩短{ $pipes }。
triage-keep-part = 从{ $start }起，只保留：{ JOIN($legs, "，") }。
triage-pieces = 擦掉没连着圆点的{ $count }段管道。
triage-keep-rest = 其余保留。
triage-no-such-mistake = 那条管道不在错误之列。
triage-cuts-off =
    { $count ->
        [1] { $pipes }把{ $pair }的两端隔开了，再也连不上。
       *[other] { $pipes }一起把{ $pair }的两端隔开了，再也连不上。
    }
triage-cuts-itself-off = { $pipe }已经没有路通往另一端了。
triage-shuts-in =
    { $count ->
        [1] { $pipes }困住了{ $end }，使它无路可走。
       *[other] { $pipes }一起困住了{ $end }，使它无路可走。
    }
triage-trapped = { $end }走进了死路。
triage-strands =
    { $count ->
        [1] { $pipes }孤立了{ $square }。
       *[other] { $pipes }一起孤立了{ $square }。
    }
triage-no-side = 这一格必须填上，却没有管道能到达。
triage-one-side = 这一格必须填上，却只有一边可通：管道进得去，出不来。
triage-seals =
    { $count ->
        [1] { $pipes }封住了{ $area }。
       *[other] { $pipes }一起封住了{ $area }。
    }
triage-pocket =
    { $count ->
        [1] { $pipes }让{ $area }只剩一个开口。
       *[other] { $pipes }一起让{ $area }只剩一个开口。
    }
triage-to-fill = 那里必须由管道填满。
triage-to-join = 那里有一段管道必须接上。
triage-squeezes = { $pipe }留给{ $pairs }的空间不够。
triage-tangles = { $pipe }让{ $pairs }无法互相绕开。
triage-both = 所以它们不能都保留，而求解器发现两条都错了。
triage-alongside = { $pipe }在阴影{ $unit }相邻处贴着自己走，而这一关的管道不会这样走。
triage-alongside-at = { $pipe }在{ $place }的{ $unit }旁贴着自己走，而这一关的管道不会这样走。
triage-loop = { $pipe }形成了闭环。
triage-blind-alley = { $pipe }走进了死路。
triage-into-itself = { $pipe }撞上了自己。
triage-taken = { $other }需要{ $square }，所以{ $pipe }不能走那里。
triage-elsewhere = 经过{ $square }的管道必须走别的方向，所以{ $pipe }不能保持现在的画法。
triage-suppose = 假设{ $pipe }保持现在的画法。
triage-without = { $pipe }挡住了必走的一步。想知道是哪一步，先想象把它画错的部分拿掉。
triage-summed-up = 一连串提示（此处略去）可以推出这些管道。
triage-back = 现在把{ $pipe }按你画的样子放回去。

## typed

typed-too-large = 网格超过了支持的最大尺寸{ $most }x{ $most }。
typed-no-grid = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 给出了尺寸，但后面没有网格。{ $how }
typed-encoding = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 含有非 UTF-8 的字节。请用 UTF-8 编码保存文件。
typed-honeycomb = 文本第{ NUMBER($line, useGrouping: 0) }行：从 { $text } 起，各行像六边形那样错开，而文本无法表示六边形。请使用 JSON 或编辑器。如果是方格，请统一缩进。
typed-unread =
    { $kind ->
        [json] 文本第{ NUMBER($line, useGrouping: 0) }行：这像是其他程序的 JSON，含有键 { $text }，但这种形式无法读取。{ $how }
        [list] 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 像是程序里的列表，但这种形式无法读取。{ $how }
        [markup] 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 像是 XML 或 TOML，但这种形式无法读取。{ $how }
       *[row] 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 像是棋盘的格子或圆点，但这种形式无法读取。{ $how }
    }
typed-impossible = 这是另一个求解器的回答“IMPOSSIBLE”，里面没有棋盘。
typed-uneven = 文本第{ NUMBER($line, useGrouping: 0) }行第{ NUMBER($column, useGrouping: 0) }列：棋盘第{ $row }行有{ NUMBER($count, useGrouping: 0) }格，但网格宽{ $width }格。
typed-caption = 文本第{ NUMBER($line, useGrouping: 0) }行的 { $text } 被当作说明文字，而不是棋盘的一行。
typed-margin = 坐标所在的行或列已略去。
typed-short-rows = 较短的行已用空格子补足到{ NUMBER($width, useGrouping: 0) }列。
typed-wrong-size = 文本第{ NUMBER($line, useGrouping: 0) }行给出的尺寸是 { $text }，但下面的网格宽{ NUMBER($width, useGrouping: 0) }、高{ NUMBER($height, useGrouping: 0) }。
typed-title = 文本第{ NUMBER($line, useGrouping: 0) }行的 { $text } 不是这个棋盘的尺寸，已当作标题。
typed-not-the-pairs = 文本第{ NUMBER($line, useGrouping: 0) }行的 { $text } 与这个棋盘的{ NUMBER($pairs, useGrouping: 0) }对圆点不符。
typed-unmet = 文本第{ NUMBER($line, useGrouping: 0) }行写着 { $text }，但读到的棋盘里没有这样的内容。
typed-switch = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 应为 "on" 或 "off"。
typed-shape = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 给出的形状无法用文本表示。网格可以表示空洞（"#"）和桥（"+"），其他请使用 JSON 或编辑器。
typed-spaces = 每个空格字符都读作一个格子。
typed-as-empty = 标为 { $text } 的格子已读作空格子。
typed-as-holes = 标为 { $text } 的格子已读作空洞。
typed-as-bridges = 标为 { $text } 的格子已读作桥。
typed-solution = 粘贴的是一份答案，所以每条管道的两端被当作圆点。
typed-unclear-solution = 没有空格子，看起来是粘贴的答案，但分不清哪些是圆点。请把不是圆点的格子都写成“.”。
typed-full = 没有空格子。如果这是粘贴的答案，那么每条管道都只有两格长。
typed-array-large = 文本第{ NUMBER($line, useGrouping: 0) }行：数组嵌套太深或太长，超出了任何棋盘。
typed-array-open = 文本第{ NUMBER($line, useGrouping: 0) }行：这里的左括号没有闭合。
typed-list-how = 先写尺寸，如 "5 5"，然后每行一对，如 "(0, 0) (4, 1)"。
typed-list-unpaired =
    { $count ->
        [1] 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 像是坐标，但{ $label }只有这一个圆点。
       *[other] 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 像是坐标，但{ $label }有{ NUMBER($count, useGrouping: 0) }个圆点。
    }
typed-list-taken = 文本第{ NUMBER($line, useGrouping: 0) }行：在这份坐标列表中，{ $point } 已经有圆点了。
typed-list-outside = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $point } 在这份坐标列表的棋盘之外。
typed-list-size = 文本第{ NUMBER($line, useGrouping: 0) }行：这份坐标列表有{ NUMBER($pairs, useGrouping: 0) }对圆点，但上方没有与之相符的尺寸。{ $how }
typed-list-unlike = 文本第{ NUMBER($line, useGrouping: 0) }行：这像是坐标列表，但 { $text } 不像其他行那样是一个或一对圆点。{ $how }
typed-drawn = 这是画出来的答案，所以其中的标号被当作圆点。它宽{ $width }、高{ $height }。
typed-drawn-dead-end = 文本第{ NUMBER($line, useGrouping: 0) }行：这像是画出来的答案，但第{ NUMBER($column, useGrouping: 0) }列的管道 { $text } 没有去处。
typed-drawn-stray = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 不属于画出来的答案。
typed-drawn-loose = 这像是画出来的答案，但其中有的管道不是从圆点出发的。
typed-guess = 这个棋盘是猜测的结果。在它上方加一行 { $heading } 即可确认。
typed-chosen = 从输入中无法确定{ $doubts }。只有这种读法恰好有一个解。在它上方加一行 { $heading } 即可确认。
typed-unsolved = 这个棋盘是猜测的结果，而且没有找到解，可能读错了。如果没错，请在它上方加一行 { $heading }。如果格子可以留空，请加上 "# fill: off"。
typed-undecided = 从输入中无法确定{ $doubts }，求解器也无法取舍。请在棋盘上方加上其中一行：{ OR($headings) }。
typed-none-solves = 这份输入的每种读法都无解，很可能读错了。只有当其中某一行能完整描述它时，才把那一行加在棋盘上方：{ OR($headings) }。
typed-not-borne-out = 不计这些内容时，未能确认棋盘有唯一解，很可能读错了。只有当它们不属于谜题时，才在棋盘上方加一行 { $heading }。
typed-against-custom = 按标记的通常含义，这个棋盘无解；但如果空洞其实是别的东西，则恰好有一个解。请用“.”表示空格，“#”表示空洞，“+”表示桥。如果现在这样就是对的，请在上方加上一行 { $heading }。
typed-unused = 文本第{ NUMBER($line, useGrouping: 0) }行：{ $text } 未被使用。
typed-stopped = 不会撇开它去猜测棋盘。如果它无关紧要，请在棋盘上方加一行 { $heading }。
typed-not-so = 文本第{ NUMBER($line, useGrouping: 0) }行：无法按 { $text } 读取棋盘。
typed-doubt-size = 尺寸
typed-doubt-base = 从0还是从1开始计数
typed-doubt-marks = 哪些符号是空洞
typed-doubt-order = 数字的顺序
typed-doubt-form = 它是网格还是列表

## ui

ui-close = 关闭
ui-cancel = 取消
ui-dismiss = 忽略
ui-count-rows = 行数
ui-fewer-rows = 减少行数
ui-more-rows = 增加行数
ui-count-columns = 列数
ui-fewer-columns = 减少列数
ui-more-columns = 增加列数
ui-count-puzzles = 题数
ui-fewer-puzzles = 减少题数
ui-more-puzzles = 增加题数
ui-copied = 已复制。
ui-copy = 复制
ui-copy-box = 要复制的文本
ui-copy-refused = 这个浏览器不允许页面复制。请从这里手动复制。
ui-page-failed = 页面加载失败
ui-try-again = 重试

## verdict

verdict-solved = 已解开。
verdict-solved-and = 已解开。{ $detail }
verdict-one = 这是唯一解。
verdict-several = 解不止一个。
verdict-unproven =
    { $limit ->
        [time] 搜索已达时限，还没能排除第二个解。
        [steps] 搜索已达步数上限，还没能排除第二个解。
        [memory] 搜索耗尽了内存，还没能排除第二个解。
       *[none] 搜索已停止，还没能排除第二个解。
    }
verdict-undecided =
    { $limit ->
        [time] 搜索已达时限，还没找到解。仍可能有解。
        [steps] 搜索已达步数上限，还没找到解。仍可能有解。
        [memory] 搜索耗尽了内存，还没找到解。仍可能有解。
       *[none] 搜索已停止，还没找到解。仍可能有解。
    }
verdict-fills = 这个解填满了棋盘。
verdict-leaves-gaps = 这个解留有空格。
verdict-none = 无解：管道无法连通每一对。
verdict-none-filling = 无解：管道无法既连通每一对又填满棋盘。
verdict-none-holding =
    { $fill ->
        [false] 无解：使用给定的连线时，管道无法连通每一对。
       *[true] 无解：使用给定的连线时，管道无法既连通每一对又填满棋盘。
    }
verdict-title-none = 无解
verdict-title-undecided = 暂无结果
verdict-title-unproven = 已解开，证明未完成
verdict-title-several = 已解开，但解不唯一
verdict-title-one = 已解开
verdict-badge-none = 无解
verdict-badge-undecided = 尚无结论
verdict-badge-unproven = 有解，未证明唯一
verdict-badge-several = 多个解
verdict-badge-one = 唯一解
verdict-badge-fills = 填满棋盘
verdict-badge-leaves-gaps = 留有空格

## view

view-zoom-out = 缩小
view-zoom-fit = 显示整个棋盘
view-zoom-in = 放大
view-board = 棋盘
view-grid = { $name }，{ $rows }行{ $columns }列
view-polygons = { $name }，{ $cells }格
view-cell = { $place }，{ JOIN($contents, "，") }
view-cell-empty = { $place }，空
view-hole = 空洞
view-bridge = 桥
view-dot = 圆点{ $pair }
view-lone = 还没配对
view-pipe = 管道{ $pair }
view-piece = 管道
view-wall = { $side }有墙
view-warp = 通往{ $place }的传送门
view-mark-focus = 看这里
view-mark-evidence = 依据
view-mark-wrong = 已标为错误
view-mark-empty = 尚待填上
view-mark-difference = 两个解在此不同
view-mark-maybe = 假设的管道
view-mark-cross = 有一边标为禁行
view-mark-miscrossed = 误标为禁行
view-mark-trial = 试走中
view-mark-erase = 要擦掉的管道
view-mark-cut = 管道要截断的位置

## way

way-up = 向上
way-down = 向下
way-left = 向左
way-right = 向右
way-up-left = 向左上
way-up-right = 向右上
way-down-left = 向左下
way-down-right = 向右下
way-to = 朝{ $place }{ $way }
way-through-warp = 经传送门{ $way }
way-through-warp-to = 经传送门向{ $place }

## words

words-plain = { $text }
words-sentences = { JOIN($parts, "") }
words-capitalised = { $name }
