### Japanese, model-made.

## Names

language-name = 日本語
list-separator = 、
planet = { $planet ->
    [mercury] 水星
    [venus] 金星
    [earth] 地球
    [mars] 火星
    [jupiter] 木星
    [saturn] 土星
    [uranus] 天王星
    [neptune] 海王星
   *[pluto] 冥王星
}
level-title = { $planet } { $number }
level-name = { $id ->
    [mercury-1] カロリス盆地
    [mercury-2] レンブラント
    [mercury-3] ディスカバリー断崖
    [mercury-4] パンテオン地溝帯
    [venus-1] イシュタル大陸
    [venus-2] アフロディーテ大陸
    [venus-3] ラクシュミー高原
    [venus-4] ベータ地域
    [venus-5] マアト山
    [venus-6] サパス山
    [venus-7] ミード・クレーター
    [venus-8] シフ山
    [venus-9] バルティス谷
    [venus-10] アルファ地域
    [venus-11] アルテミス・コロナ
    [venus-12] マクスウェル山
    [earth-1] ウルル
    [earth-2] キリマンジャロ
    [earth-3] サハラ砂漠
    [earth-4] グレートバリアリーフ
    [earth-5] ヴィクトリアの滝
    [earth-6] グランドキャニオン
    [earth-7] アマゾン川
    [earth-8] バイカル湖
    [earth-9] 富士山
    [earth-10] マリアナ海溝
    [earth-11] 南極大陸
    [earth-12] 月
    [mars-1] フォボス
    [mars-2] ダイモス
    [mars-3] ゲール・クレーター
    [mars-4] ジェゼロ・クレーター
    [mars-5] シドニア
    [mars-6] エリシウム山
    [mars-7] ヘラス平原
    [mars-8] マリネリス峡谷
    [mars-9] 大シルチス
    [mars-10] タルシス
    [mars-11] ノクティス迷路
    [mars-12] オリンポス山
    [jupiter-1] メティス
    [jupiter-2] アドラステア
    [jupiter-3] アマルテア
    [jupiter-4] テーベ
    [jupiter-5] イオ
    [jupiter-6] ガニメデ
    [jupiter-7] 大赤斑
    [jupiter-8] エララ
    [jupiter-9] エウロパ
    [jupiter-10] ヒマリア
    [jupiter-11] パシファエ
    [jupiter-12] カリスト
    [saturn-1] パン
    [saturn-2] ダフニス
    [saturn-3] アトラス
    [saturn-4] プロメテウス
    [saturn-5] ミマス
    [saturn-6] ディオネ
    [saturn-7] テティス
    [saturn-8] エンケラドゥス
    [saturn-9] レア
    [saturn-10] イアペトゥス
    [saturn-11] タイタン
    [saturn-12] カッシーニの間隙
    [uranus-1] コーディリア
    [uranus-2] オフィーリア
    [uranus-3] ビアンカ
    [uranus-4] クレシダ
    [uranus-5] ポーシャ
    [uranus-6] ジュリエット
    [uranus-7] オベロン
    [uranus-8] ウンブリエル
    [uranus-9] アリエル
    [uranus-10] ミランダ
    [uranus-11] チタニア
    [uranus-12] パック
    [neptune-1] ナイアド
    [neptune-2] タラッサ
    [neptune-3] デスピナ
    [neptune-4] ガラテア
    [neptune-5] ラリッサ
    [neptune-6] ヒッポカンプ
    [neptune-7] プロテウス
    [neptune-8] ネレイド
    [neptune-9] ハリメデ
    [neptune-10] サオ
    [neptune-11] 大暗斑
    [neptune-12] トリトン
    [pluto-1] ステュクス
    [pluto-2] ニクス
    [pluto-3] ケルベロス
    [pluto-4] ヒドラ
    [pluto-5] ボイジャー大陸
    [pluto-6] ヒラリー山脈
    [pluto-7] バーニー・クレーター
    [pluto-8] スプートニク平原
    [pluto-9] トンボー地域
    [pluto-10] カロン
    [pluto-11] ライト山
    [pluto-12] テンジン山脈
   *[other] { $name }
}
guest-title = あなたの空
medal = { $medal ->
    [gold] 金メダル
    [silver] 銀メダル
   *[bronze] 銅メダル
}
medal-count = { $medal ->
    [gold] 金
    [silver] 銀
   *[bronze] 銅
}メダル{ $count }枚
command = { $command ->
    [up] 上へ
    [down] 下へ
    [left] 左へ
    [right] 右へ
    [press] 星を押す
    [mark] メモ
    [undo] 戻す
    [redo] 進む
    [restart] 最初から
    [solution] 答え
    [telescope] 望遠鏡
    [sweep] 1行掃く
    [help] ヘルプ
    [full-screen] 全画面
   *[back] 戻る
}
key-space = スペース
key-enter = Enter
right-click = 右クリック

## The map

voyage = 旅
begin = はじめる
continue = つづきから：{ $level }
locked = 未開放
unfinished = 挑戦中
best = 自己ベスト：{ $moves }手
all-gold = すべての空で金メダル。この惑星はあなたのものです。
how-to-open = { $planet }の空をあと{ $count }つクリアすると、ここへ進めます。
planet-progress = { $total }問中{ $cleared }問クリア、金メダル{ $golds }枚
planet-idea = { $planet ->
    [mercury] 押した星と、となりの星が反転します。すべて消しましょう。
    [venus] 9つの星に、レシピがひとつずつ。
    [earth] 光る星の真下を押して、光を掃き出しましょう。
    [mars] 掃いたあとに残る形は、7通りだけ。
    [jupiter] 残った光のひとつひとつに、答えがあります。
    [saturn] 解はいつもひとつ。金メダルにきっと手が届きます。
    [uranus] 対称な空には、対称な解。
    [neptune] どの空にも解は256通り。最短の解を探しましょう。
   *[pluto] 星は100個。でも、選ぶのは10個だけ。
}

## Play

moves = 手数
minimum = 最短
best-known = 既知の最短
assisted = 手助けあり：銅メダルまで
silver-within = { $moves }手以内で銀メダル
bronze-for-any = クリアで銅メダル
clear-marks = メモを消す
cell = { $row }行{ $column }列、{ $state ->
    [lit] 点灯
   *[dark] 消灯
}
cell-ring = ここを押す
cell-marked = メモあり

telescope-always = ここでは掃くだけで必ず解けます。上の行から順に、光る星の真下を押しましょう。
telescope-every = 下まで掃いて、残った形を探します。表のとおりに最上段を押し、もう一度掃きましょう。
telescope-per-light = 下まで掃いて、残った光の行を足します。合計を最上段で押し、もう一度掃きましょう。
telescope-basis = 下まで掃いて、先頭の光が残っている行を足します。合計を最上段で押し、もう一度掃きましょう。
telescope-left = 残り
telescope-press = 押す
telescope-sum = ここに合計が出ます
telescope-row = 最下段の残り：{ $left }。最上段で押す列：{ $press }。
telescope-applies = いま当てはまります。{ $row }
telescope-sum-is = 合計。{ $row }
telescope-advice = 最上段の{ $count }か所、{ $columns }列目を押します。

result-gold = { $moves }手。これより短い解はありません。
result-best-known = { $moves }手。これより短い解は見つかっていません。
result-above = { $moves }手でクリア。最短は{ $minimum }手です。
result-assisted = 手助けありでクリア。自力で解くと、銀や金をねらえます。
result-opened = { $planet }への道が開きました。
next = 次へ
finish = 旅を終える
try-again = もう一度
back-to-map = マップへ戻る

ending-title = 星は眠りにつきました
ending-text = 水星から冥王星まで、長い旅でした。振り返れば、静かな夜が広がっています。遊んでくれて、ありがとう。
ending-golds-left = { $count ->
    [0] すべての空で金メダル。もう、やり残したことはありません。
   *[other] 金メダルを待つ空は、あと{ $count }問。
}

## For screen readers

say-started = { $title }、{ $name }。最短は{ $minimum }手です。
say-pressed = 押しました。{ $cell }。
say-swept = { $count }手で1行掃きました。
say-undone = 戻しました。
say-restarted = 最初に戻りました。
say-marked = メモをつけました。
say-unmarked = メモを消しました。
say-cleared = すべての星が消えました。{ $medal }です。
say-state = 点灯{ $lit }個、{ $moves }手。

## Files

notice-title = ファイルを読み込めませんでした
notice-missing = 見つからなかったため、バックアップを開きました。
notice-restored = 壊れていたため、バックアップを開きました。壊れたファイルは、そのまま次の場所に残してあります。
notice-set-aside = 壊れていたため、新しく作り直しました。壊れたファイルは、そのまま次の場所に残してあります。
notice-newer = 新しいバージョンのStars Outのファイルなので、変更せずに残します。遊べますが、このファイルには保存されません。使うにはゲームを更新してください。
notice-unreadable = ファイルは変更せずに残します。遊べますが、このファイルには保存されません。システムからのメッセージ：{ $reason }
notice-reset-title = 新しい旅へ
notice-reset = 記録をリセットしました。以前のセーブは次の場所に残してあります。
notice-not-reset-title = リセットしませんでした
notice-not-reset = 以前のセーブを残せなかったため、記録はそのままです。システムからのメッセージ：{ $reason }
notice-ok = つづける
cannot-save = 保存できません。自動で再試行します。{ $reason }

## Help, settings and about

help-rules-title = 遊び方
help-rules = 星を押すと、その星と上下左右の星が反転します。すべての星を消すとクリアです。
help-tools = 「戻す」で一手取り消せます。押す予定の星にはメモをつけられます。望遠鏡は、必ず解ける方法を教えてくれます。どれを使っても、メダルには影響しません。
help-medals-title = メダル
help-gold = 金：最短の手数でクリア。
help-silver = 銀：最短の1.5倍以内、または最短+2手以内でクリア。
help-bronze = 銅：手数を問わずクリア。
help-assisted = 答えを見ると、銅メダルになります。「最初から」で挑戦し直せます。
help-tab = 次の項目へ
help-scroll = スクロール

settings = 設定
language = 言語
language-system = システム
text-size = 文字の大きさ
volume = 音量
reduced-motion = 動きを減らす
open-all = すべての惑星を開放
reset = 記録をリセット…
reset-question = メダルのない状態からやり直しますか？以前のセーブは別のファイルに残ります。
reset-no = やめる
reset-yes = リセットする
keys = キー
keys-listening = キーを入力…
keys-reserved = { $key }は基本操作に使うため、割り当てられません。
keys-taken = { $key }は、すでに「{ $command }」に使われています。
keys-take = こちらに割り当てる
keys-reset = キーを初期設定に戻す

about = このゲームについて
about-version = バージョン { $version }
about-game = Rustとeguiで作られたライツアウトです。惑星の絵も音も、遊ぶたびにその場で作り出しています。
about-credits = ライツアウトは、1995年にTiger Electronicsから発売されました。盤面の大きさごとに惑星を割り当てるアイデアは、Periastro StudioのUnstarによるものです。
about-translations = スペイン語と日本語の翻訳は、言語モデルによるものです。
about-fonts = フォント
