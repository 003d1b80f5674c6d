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
    [asteroids-1] ケレス
    [asteroids-2] ベスタ
    [asteroids-3] パラス
    [asteroids-4] エロス
    [asteroids-5] プシケ
    [asteroids-6] ベンヌ
    [asteroids-7] リュウグウ
    [asteroids-8] ヒギエア
    [three-colors-1] ポラリス
    [three-colors-2] アルゴル
    [three-colors-3] ケンタウルス座アルファ星
    [three-colors-4] ケイド
    [three-colors-5] アルニタク
    [three-colors-6] アルマク
    [three-colors-7] リゲル
    [three-colors-8] カストル
    [many-colors-1] リング星雲
    [many-colors-2] らせん星雲
    [many-colors-3] かに星雲
    [many-colors-4] ばら星雲
    [many-colors-5] 干潟星雲
    [many-colors-6] 三裂星雲
    [many-colors-7] わし星雲
    [many-colors-8] カリーナ星雲
    [diagonal-1] 赤い長方形星雲
    [diagonal-2] 赤い正方形星雲
    [diagonal-3] 砂時計星雲
    [diagonal-4] バタフライ星雲
    [diagonal-5] ブーメラン星雲
    [diagonal-6] 赤いクモ星雲
    [diagonal-7] 南のかに星雲
    [diagonal-8] アインシュタインの十字架
    [hollow-1] はくちょう座X-1
    [hollow-2] はくちょう座V404星
    [hollow-3] ガイアBH1
    [hollow-5] いて座A*
    [hollow-6] ケンタウルス座A
    [knight-1] 馬頭星雲
    [knight-2] キタルファ
    [knight-3] エニフ
    [knight-4] マルカブ
    [knight-5] シェアト
    [knight-6] アルゲニブ
    [knight-7] マタル
    [knight-8] ホマン
    [torus-1] イオ・トーラス
    [torus-2] ヴァン・アレン帯
    [torus-3] フェーベ環
    [torus-4] カイパーベルト
    [torus-5] フォーマルハウトの環
    [torus-6] グールド・ベルト
    [torus-7] 車輪銀河
    [torus-8] ホーグの天体
    [hex-1] プレセペ星団
    [hex-2] カペラ
    [hex-3] アルデバラン
    [hex-4] ポルックス
    [hex-5] プロキオン
    [hex-6] シリウス
    [hex-7] 冬のダイヤモンド
    [hex-8] 土星の六角形
    [cube-2] ライトセイル
    [cube-6] エクレウス
    [cube-7] バイオセンチネル
    [cube-8] アイスキューブ
    [constellations-1] さんかく座
    [constellations-2] カシオペヤ座
    [constellations-3] こと座
    [constellations-4] こぐま座
    [constellations-5] はくちょう座
    [constellations-6] オリオン座
    [constellations-7] しし座
    [constellations-8] さそり座
    [matrix-1] ユークリッド
    [matrix-2] ガウス
    [matrix-3] ヤコビ
    [matrix-4] ケイリー
    [matrix-5] シルベスター
    [matrix-6] ラプラス
    [matrix-7] チェビシェフ
    [matrix-8] ネーター
    [venus-night-1] 明けと宵
    [venus-night-2] 日面通過
    [venus-night-3] つづら折り
    [venus-night-4] アーチ
    [venus-night-5] 暗いY
    [venus-night-6] 三日月
    [venus-night-7] 金床
    [venus-night-8] 五角星
    [earth-night-1] 零時
    [earth-night-2] 街の灯
    [earth-night-3] 四隅
    [earth-night-4] 赤道
    [earth-night-5] 灯台
    [earth-night-6] 閉ざされた港
    [earth-night-7] 潮の変わり目
    [earth-night-8] 三つの灯火
    [mars-night-1] はじめての雲
    [mars-night-2] ふたつの月
    [mars-night-3] つむじ風
    [mars-night-4] 極冠
    [mars-night-5] クレーターの縁
    [mars-night-6] 運河
    [mars-night-7] 砂丘
    [mars-night-8] 大砂嵐
    [jupiter-night-1] 最初の縞
    [jupiter-night-2] 子午線
    [jupiter-night-3] 赤道縞
    [jupiter-night-4] 帯
    [jupiter-night-5] 赤い目
    [jupiter-night-6] 四つの影
    [jupiter-night-7] 真珠の首飾り
    [jupiter-night-8] ジェット気流
    [saturn-night-1] 内側の環
    [saturn-night-2] 小さな月
    [saturn-night-3] 環のすきま
    [saturn-night-4] 極の六角形
    [saturn-night-5] 羊飼い衛星
    [saturn-night-6] スポーク
    [saturn-night-7] 編まれた環
    [saturn-night-8] 三つの環
    [uranus-night-1] 傾き
    [uranus-night-2] 最後の数
    [uranus-night-3] 自転軸
    [uranus-night-4] 長い冬
    [uranus-night-5] 山形模様
    [uranus-night-6] 斜めの雨
    [uranus-night-7] ダイヤの雨
    [uranus-night-8] 分点
    [neptune-night-1] 三叉の矛
    [neptune-night-2] 三つの弧
    [neptune-night-3] 巻雲
    [neptune-night-4] 暗い斑点
    [neptune-night-5] 間欠泉
    [neptune-night-6] うねり
    [neptune-night-7] 渦潮
    [neptune-night-8] 深海
    [pluto-night-1] 遠い岸辺
    [pluto-night-2] もや
    [pluto-night-3] 二重の世界
    [pluto-night-4] くじら
    [pluto-night-5] 氷の細胞
    [pluto-night-6] 氷の刃
    [pluto-night-7] カイパーベルト
    [pluto-night-8] ハート
    [engine-room-1] 点火
    [engine-room-2] ヒューズ箱
    [engine-room-3] 母線
    [engine-room-4] 信号灯
    [engine-room-5] 歯車列
    [engine-room-6] 逆転ギア
    [engine-room-7] 同期機構
    [engine-room-8] 全速前進
    [lit-only-1] 最初の光
    [lit-only-2] たきつけ
    [lit-only-3] もらい火
    [lit-only-4] 残り火
    [lit-only-5] 導火線
    [lit-only-6] 火鉢
    [lit-only-7] ランタン
    [lit-only-8] 野火
    [toggle-1] まばたき
    [toggle-2] 振り子
    [toggle-3] 回り道
    [toggle-4] パルサー
    [toggle-5] 潮の満ち引き
    [toggle-6] 日食
    [toggle-7] 灯台
    [toggle-8] ケフェイド
    [andromeda] アンドロメダ座
    [antlia] ポンプ座
    [apus] ふうちょう座
    [aquarius] みずがめ座
    [aquila] わし座
    [ara] さいだん座
    [aries] おひつじ座
    [auriga] ぎょしゃ座
    [bootes] うしかい座
    [caelum] ちょうこくぐ座
    [camelopardalis] きりん座
    [cancer] かに座
    [canes-venatici] りょうけん座
    [canis-major] おおいぬ座
    [canis-minor] こいぬ座
    [capricornus] やぎ座
    [carina] りゅうこつ座
    [cassiopeia] カシオペヤ座
    [centaurus] ケンタウルス座
    [cepheus] ケフェウス座
    [cetus] くじら座
    [chamaeleon] カメレオン座
    [circinus] コンパス座
    [columba] はと座
    [coma-berenices] かみのけ座
    [corona-australis] みなみのかんむり座
    [corona-borealis] かんむり座
    [corvus] からす座
    [crater] コップ座
    [crux] みなみじゅうじ座
    [cygnus] はくちょう座
    [delphinus] いるか座
    [dorado] かじき座
    [draco] りゅう座
    [equuleus] こうま座
    [eridanus] エリダヌス座
    [fornax] ろ座
    [gemini] ふたご座
    [grus] つる座
    [hercules] ヘルクレス座
    [horologium] とけい座
    [hydra] うみへび座
    [hydrus] みずへび座
    [indus] インディアン座
    [lacerta] とかげ座
    [leo] しし座
    [leo-minor] こじし座
    [lepus] うさぎ座
    [libra] てんびん座
    [lupus] おおかみ座
    [lynx] やまねこ座
    [lyra] こと座
    [mensa] テーブルさん座
    [microscopium] けんびきょう座
    [monoceros] いっかくじゅう座
    [musca] はえ座
    [norma] じょうぎ座
    [octans] はちぶんぎ座
    [ophiuchus] へびつかい座
    [orion] オリオン座
    [pavo] くじゃく座
    [pegasus] ペガスス座
    [perseus] ペルセウス座
    [phoenix] ほうおう座
    [pictor] がか座
    [pisces] うお座
    [piscis-austrinus] みなみのうお座
    [puppis] とも座
    [pyxis] らしんばん座
    [reticulum] レチクル座
    [sagitta] や座
    [sagittarius] いて座
    [scorpius] さそり座
    [sculptor] ちょうこくしつ座
    [scutum] たて座
    [serpens] へび座
    [sextans] ろくぶんぎ座
    [taurus] おうし座
    [telescopium] ぼうえんきょう座
    [triangulum] さんかく座
    [triangulum-australe] みなみのさんかく座
    [tucana] きょしちょう座
    [ursa-major] おおぐま座
    [ursa-minor] こぐま座
    [vela] ほ座
    [virgo] おとめ座
    [volans] とびうお座
    [vulpecula] こぎつね座
    [locks-1] かけがね
    [locks-2] つりあい
    [locks-3] かんぬき
    [locks-4] 歯止め
    [locks-5] ジンバル
    [locks-6] エアロック
    [locks-7] 逆行
    [locks-8] 大金庫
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
    [rule-out] 除外
    [note] 印
    [look] 見る
    [undo] 戻す
    [redo] 進む
    [restart] 最初から
    [hint] ヒント
    [lesson] レッスン
    [solution] 答え
    [telescope] 望遠鏡
    [sweep] 1行掃く
    [survey] 最上段をメモ
    [net] 展開図
    [help] ヘルプ
    [full-screen] 全画面
   *[back] 戻る
}
key-space = スペース
key-enter = Enter
right-click = 右クリック
key-aside = （{ $key }）
long-touch = 長押し

## The map

voyage = 旅
begin = はじめる：{ $level }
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
    [earth] どの空も掃けば解けます。金メダルには近道が必要です。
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
cell-ring = ここを押す
cell-marked = メモあり

telescope-always = ここでは掃くだけで必ず解けますが、最短とは限りません。上の行から順に、光る星の真下を押しましょう。
telescope-every = 掃いたあと、最下段に残った形を探します。その横が、それを打ち消す最上段の押し方です。
telescope-per-light = 掃き残した星ごとに、それを打ち消す最上段の押し方があります。行は足し合わせます。
telescope-basis = 最初の星が掃き残されている行を足します。その和が、すべてを打ち消す最上段の押し方です。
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
fly-on = { $planet }へ進む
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
say-cleared = クリア。{ $medal }です。
say-state = 点灯{ $lit }個、{ $moves }手。

## Files

notice-title = ファイルを読み込めませんでした
notice-missing = 見つからなかったため、バックアップを開きました。
notice-restored = 壊れていたため、バックアップを開きました。壊れたファイルは残してあります。
notice-set-aside = 壊れていたため、新しく作り直しました。壊れたファイルは残してあります。
notice-salvage = 読み取れる部分は、設定の「残してある控え」から戻せます。
notice-newer = 新しいバージョンのStars Outのファイルなので、変更せずに残します。遊べますが、このファイルには保存されません。使うにはゲームを更新してください。
notice-unreadable = ファイルは変更せずに残します。このまま遊べます。保存できるようになりしだい保存します。システムからのメッセージ：{ $reason }
notice-reset-title = 新しい旅へ
notice-reset = 記録をリセットしました。以前のセーブは、設定の「残してある控え」から戻せます。
notice-not-reset-title = リセットしませんでした
notice-not-reset = 以前のセーブを残せなかったため、記録はそのままです。システムからのメッセージ：{ $reason }
notice-ok = つづける
window-not-opened = ウィンドウを開けません。OpenGLが必要です。グラフィックドライバーを導入または更新して、もう一度起動してください。
window-crashed = ゲームの不具合で停止しました。もう一度起動すると、続きから開きます。
cannot-save = 保存できません。自動で再試行します。{ $reason }
bad-link = このリンクの「{ $target }」は、レベルでも共有コードでもありません。途中で切れているか、新しいStars Out用のリンクかもしれません。

## Help, settings and about

help-rules-title = 遊び方
help-rules = 星を押すと、その星と上下左右の星が反転します。すべての星を消すとクリアです。
help-tools = 「戻す」で一手取り消せます。押す予定の星にはメモをつけられます。望遠鏡は、必ず解ける方法を教えてくれます。どれを使っても、メダルには影響しません。
help-first-tools = 「戻す」で一手取り消せます。押す予定の星にはメモをつけられます。どちらを使っても、メダルには影響しません。
help-medals-title = メダル
help-gold = 金：最短の手数でクリア。
help-silver = 銀：最短の1.5倍以内、または最短+2手以内でクリア。
help-bronze = 銅：手数を問わずクリア。
help-slips = 霧の夜は、ミスなしで金、2回まで（大きな盤ではもう少し）で銀です。ヒントは2回目からミスに数えます。
help-assisted = 答えや、行・星を示すヒントを見ると、銅メダルになります。「最初から」で挑戦し直せます。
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
reset-question = メダルのない状態からやり直しますか？以前のセーブは残り、ここから戻せます。
reset-no = やめる
reset-yes = リセットする
kept-copies = 残してある控え
kept-how = 戻したものは、今の記録に加わります。
kept-reset = リセット前のセーブ（メダル{ $medals }個）
kept-damaged = 壊れたセーブ（読み取れるメダル{ $medals }個）
kept-deleted = 削除したパック「{ $name }」
kept-original = 手書きのままのパック「{ $name }」
kept-bring-back = 戻す
kept-delete = この控えを削除
make-room = 空きを作る…
make-room-how = 保存領域がいっぱいです。先に記録を書き出してから、控え、パック、ほかのパズルの途中の挑戦（{ $attempts }件）のうち不要なものを削除してください。メダルは残ります。
drop-attempts = 途中の挑戦を削除
may-evict = このブラウザーは、空きを作るときや長く開かなかったときに、記録を消すことがあります。
may-evict-dismiss = わかりました
progress = 記録
progress-in-folder = 保存先：{ $folder }
progress-in-browser = このブラウザーに保存されていて、サイトのデータを消すと失われます。書き出すと控えを残せます。
progress-export = 記録を書き出す…
progress-import = 記録を読みこむ…
open-folder = フォルダーを開く
progress-exported = 記録とパックを1つのファイルに書き出しました。
progress-no-place = ファイルが選ばれなかったので、書き出していません。
progress-not-exported = 書き出せませんでした。{ $reason }
progress-imported = 読みこみました。増えた、または上がったメダル：{ $medals }。新しいパック：{ $packs }。
progress-partly-imported = 読みこみました。増えた、または上がったメダル：{ $medals }。新しいパック：{ $packs }。読みこみや保存ができなかったパック：{ $left }。
progress-no-file = ファイルは選ばれませんでした。選択画面が出ないときは、ファイルをここにドロップしてください。
progress-unchanged = 何も変更していません。{ $reason }
progress-not-ours = このファイルはStars Outの記録ではありません。パックや盤面は工房で開けます。
progress-damaged = このファイルは壊れているか、途中で切れています。もう一度書き出してください。
progress-newer = このファイルには、新しいバージョンのStars Outが必要です。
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
about-sky = 星と星座線のデータは、Olaf Frohn氏のd3-celestialによります。
about-translations = スペイン語と日本語の翻訳は、言語モデルによるものです。
about-licenses = フォント・星のデータ・ライブラリのライセンス

## The telescope's other lenses, and the naked eye

previous = 前へ
following = 次へ
place = { $row }行{ $column }列
cell-shaded = 強調
lens-table = 掃き出し
lens-quiet = 静かな形
recipe = { $row }行{ $column }列のレシピ：{ $presses }を押します。
recipes-how = 各タイルがレシピです。輪を押すと、その星だけが変わります。選ぶとメモされます。
quiet-how = どれも空を変えません。下の数は、増えるメモ（盤では緑）と消えるメモ（赤）の数です。
quiet-mark-sweep = 掃く手順をメモする
quiet-count = メモ{ $count }個{ $clears ->
    [yes] ：これで解けます
   *[no] ：まだ解ではありません
}
quiet-pattern = 静かなパターン{ $number }：{ $added }個増えて{ $removed }個消える
naked-eye = 肉眼で達成
naked-eye-possible = 肉眼で解けます
naked-eye-offer = 肉眼：道具を使わず、見るだけで金メダル
naked-eye-lost = 肉眼で挑むには「最初から」
result-naked-eye = しかも肉眼で、道具を使わずに解きました。
help-naked-eye = 肉眼：目の印がある空で、道具を使わず見るだけで金メダル。

## Lessons. Their arguments are figures, or the keys of the commands that they are named after.

lesson-title = { $topic ->
    [FirstPress] 押すとどうなる？
    [OddCross] 奇数か偶数か
    [Crosses] 十字
    [Edges] 縁の十字
    [Overlaps] 重なる十字
    [ShorterWay] もっと短い道
    [Recipes] レシピ
    [RowByRow] 一行ずつ
    [TopRow] 最上段で決まる
    [RowsAdd] 表の行は足せる
    [OneSolution] 答えはひとつ
    [Symmetry] 対称
    [PatternsCombine] パターンを組み合わせる
   *[TenEquations] 十の方程式
}
lesson-dismiss = レッスンを閉じる
lesson-first-press = { $input ->
    [touch] 星をすべて消しましょう。タッチした星と、となりの星が反転します。
   *[keys] 星をすべて消しましょう。クリックした星と、となりの星が反転します。矢印キーと{ $press }でも押せます。
}
lesson-presses-cancel = 同じ星を2回押すと打ち消し合いますが、手数は増えます。「戻す」{ $undo }なら手数も戻ります。
lesson-sweep-begins = 掃き出しでは、点灯した星のあるいちばん上の行を探します。その星の真下を押すと、行が消えます。次の行も同じように続けます。
lesson-sweep-goes-on = 次は{ $row }行目の点灯した星の下を押します。地球では、掃き出せば必ず全部消えます。
lesson-sweep-left = 星が{ $count }個残り、もう下に押せる行がありません。望遠鏡{ $telescope }で調べましょう。
lesson-rows-add = 残った{ $count }個の星が、表の{ $count }行を選びます。足すと、輪が2回ついた列は打ち消されます。矢印がその和です。まだ押さずにメモ（{ $mark }）をつけましょう。
lesson-press-marks = メモのあるマスを、好きな順に押しましょう。途中でほかの星がついても大丈夫です。

## Hints and the review

idea-crosses = ここからあと{ $presses }手です。{ $whole ->
    [0] 必要な十字はどれも一部が消えています。重なりで星が欠けた十字を探しましょう。
   *[other] 必要な十字のうち{ $whole }個は、すべて点灯しています。
}
idea-recipes = 点灯している星は{ $lit }個。望遠鏡のレシピは合計{ $presses }手で、打ち消し合うと{ $left }手が残ります。
idea-sweep = 点灯した星の下を一行ずつ押せば、ここから{ $moves }手で消えます。これが最短です。
idea-top-row-first = ここから掃くと、最下段に星が{ $count }個残ります。最上段をまだ押す必要があります。
idea-read-table = 最下段に星が{ $lit }個残っています。望遠鏡の表によると、最上段で{ $presses }回押します。
hint-warning = このヒントはメダルに影響しません。次のヒントは場所を示し、この挑戦は銅メダルまでになります。
hint-more = もう一度押すと、さらに詳しく。
hint-row = 次に押す星は{ $band }にあります。
hint-star = { $place }を押しましょう。{ $reason }
reason-only-way-up = 上の行はもう押す必要がないので、真上の星を消せるのはここだけです。
reason-sweep-leaves = 光の真下を押して掃くだけでは、最下段に星が{ $count }個残ります。だから最上段を押す必要があります。
reason-sweep-is-longer = 掃くだけでも消えますが、{ $count }手多くかかります。
reason-part-of = ここから{ $count }手でクリアできます。
review = なぜ金ではない？
review-cancelled = 打ち消し合う手
review-quiet = 静かな形
review-shortest = 最短の解
review-cancelled-text = 赤い星は押すうちに元に戻り、{ $count }手がむだになりました。輪は、残った手です。
review-quiet-text = 緑の形は、押しても何も変わりません。輪の手に重ねると、増える手より消える手が多く、{ $count }手短くなります。
review-shortest-text = この{ $count }手で、すべての星が消えます。

## The Observatory

observatory = 天文台
observatory-welcome = なぜ解けるのかを、10の短い章で。どの章も、さわって確かめられます。
next-chapter = 次の章
chapter-title = { $chapter ->
    [numbers] 星を数にする
    [gauss] ガウスの消去法
    [recipes] レシピ
    [quiet] 静かな形
    [counting] 解はいくつある？
    [sweeping] 掃き出しは消去法
    [shortest] 最短の解
    [all-lit] 全点灯
    [charts] 夜が解けるわけ
   *[history] 歴史
}
chapter-summary = { $chapter ->
    [numbers] 空は0と1の並び。星はひとつひとつが方程式です。
    [gauss] 好きな星を光らせて、消去法が答えを見つける様子を見ましょう。
    [recipes] Aに逆行列があれば、星をひとつずつ変えられ、どんな空も解けます。
    [quiet] すべて押すと何も変わらない組があります。それが、消せる空を決めます。
    [counting] ある大きさでは解がひとつ。その隣では何千通りも。
    [sweeping] 最上段を変えて、最下段を見てみましょう。
    [shortest] 解を見つけるのは簡単。最短を見つけるのは大変です。
    [all-lit] 全部光った空は、必ず消せます。その理由とは。
    [charts] 数字は光より多くを語ります。だから夜は推理で解けるのです。
   *[history] おもちゃと定理の半世紀。
}
size = 大きさ
presses = { $count }手
even = { $count }：偶数
odd = { $count }：奇数
start-again = はじめから
another-sky = 別の空
can-be-cleared = この空は消せます。
cannot-be-cleared = この空は消せません。
star-number = 星{ $number }
numbers-equation = xは、その星を押すなら1です。この星に届く手の合計が、星の状態と等しくなればよいのです。ただし 1 + 1 = 0。
numbers-vector = 点灯を1、消灯を0と書くと、この空はベクトル b = { $vector } です。星をタップして変えてみましょう。
numbers-matrix = { $side }×{ $side }の盤には、{ $cells }×{ $cells }の行列Aが必要です。{ $cells }個の星に1行ずつ、押し方に1列ずつ。第{ $number }列は、星{ $number }を押すと反転する星を表します。空を消すことは、Ax = b を解くことです。
numbers-blocks = ⊗は、左の行列が1のところに右の行列を置き、ほかを0にします。Aの各ブロックは、盤のある行と別の行を結びます。各項を切り替えてみましょう。
term-itself = I：その星
term-vertical = M⊗I：上下
term-horizontal = I⊗M：左右
gauss-equations = 星ごとの方程式
gauss-next = 次のステップ
gauss-back = ひとつ戻る
gauss-end = 最後まで
gauss-play = 答えを試す
gauss-start = [A | b] の各行は、星ひとつの方程式です。行を入れ替えても、ある行を別の行に足しても、解は変わりません。目標は、各未知数に「ピボット」を作ることです。ピボットとは、その列でただひとつの1で、行ごとにひとつだけ選びます。
gauss-step = ステップ { $step } / { $steps }：{ $what }
gauss-swap = R{ $to }とR{ $from }を入れ替えて、{ $unknown }のピボットになる1を上げます。
gauss-add = R{ $from }をR{ $to }に足して、{ $unknown }をピボットの行だけに残します。
gauss-free = 残りの行に{ $unknown }がなく、この列にはピボットがありません。この星は押しても押さなくてもよく、ほかの星で調整できます。
gauss-contradiction = R{ $row }が 0 = 1 になりました。どう押しても成り立たないので、この空は消せません。
gauss-dark = 未知数はすべて0。この空はもう消えています。星を光らせてみましょう。
gauss-answer = ピボットの行のb列が、未知数の値です。押す星：{ $stars }。{ $free ->
    [0] 解はこれだけです。
   *[other] 自由な未知数{ $free }個は0にしました。その選び方で、解は{ $solutions }通りあります。
}
gauss-playing = ここからは本当に押せます。輪のある星をすべて押しましょう。
gauss-played = 方程式のとおり、空が暗くなりました。
recipes-text = 3×3では、行列Aに逆行列があります。A⁻¹の各列は、ひとつの星だけを変えるレシピです。いくつか選ぶと足し合わされ、2回出てくる手は打ち消し合います。
recipes-picked = { $recipes ->
    [0] レシピを選んで、何が起きるか見てみましょう。
   *[other] レシピ{ $recipes }個の合計は、輪のある{ $count }手です。
}
recipes-challenge = 5つ星チャレンジ
recipes-goal = レシピだけで消しましょう。残りは{ $count }個。
recipes-won = 消えました！5つのレシピの合計は、輪のある{ $count }手だけです。
quiet-part-play = 押してみる
quiet-part-test = 偶奇テスト
quiet-part-tally = 4つにひとつ
quiet-part-solutions = 4つの解
quiet-press-next = 次の輪を押す
quiet-play-text = 静かな形qは、どの星も偶数回だけ反転させます。つまり Aq = 0。{ $side }×{ $side }の静かな形は、どれもこの{ $count }個の組み合わせで作れます。
quiet-play-left = 輪をすべて押してみましょう。残り{ $count }個。
quiet-play-done = { $count }回押したのに、何も変わっていません。
quiet-test-text = 好きな空を作りましょう。どの静かな形についても、重なる星が偶数個なら消せます。そうでなければ消せません。
quiet-test-even = すべて偶数です。この空は消せます。
quiet-test-odd = 奇数があります。この空は消せません。
quiet-test-why = Aは対称なので、どこを押しても、静かな形の中の星は偶数個だけ反転します。奇数は奇数のままで、0にはなりません。次元を数えると、障害はこれだけだとわかります。
quiet-tally-text = 5×5の空には偶奇テストが2つあり、ランダムな空がそれぞれに通る確率は半分。だから解けるのは4つにひとつのはずです。試してみましょう。
quiet-tally-draw = ランダムに{ $count }個
quiet-tally = { $tried }個中{ $cleared }個が消せます：{ $percent }%
quiet-tally-levels = 旅のレベルは、すべて消せる側です。どれも暗い空をいくつか押してできる形なので、同じ星を押せば元に戻ります。
quiet-solutions-text = 答えに静かなパターンを足しても、やはり答えです。5×5には最初のタブのふたつと、その和である三つ目があります。だから解ける空の答えは、ちょうど4通りです。選ぶと盤に表示されます。
counting-chart = d(n)：n×nの盤にある、独立な静かな形の数
counting-side = 盤の一辺
counting-result = { $side }×{ $side }では d = { $nullity }。解ける空の解の数は { $count } です。
counting-gcd = 最大公約式 = { $gcd }
counting-polynomials = これは 1 + 1 = 0 の世界のチェビシェフ多項式です。dは、fₙ(x) と fₙ(x + 1) の最大公約式の次数になります。
counting-why = 理由はこうです。fₙの根はMの固有値で、A = I + M⊗I + I⊗M の固有値は、根λとμを使って 1 + λ + μ と書けます。これが0になるのは μ = λ + 1 のとき。つまり、2つの多項式に共通する根が、静かな形を生みます。
sweeping-text = この空は全点灯から始まります。緑の行で押す星tを選ぶと、残りは掃き出しが決めます。{ $cells }個の未知数は、実は{ $side }個。ただ掃くと最下段にrが残り、最上段を押すたびに行列Cの列が足されます。
sweeping-left = 最下段に{ $count }個残っています。何も残らない最上段を探しましょう。
sweeping-dark = 何も残りません。この最上段で解けました。
sweeping-rank = 行列の階数とはピボットの数、つまり独立な列の数です。Cの階数は、最大{ $side }のうち{ $rank }です。{ $rank ->
    [0] すべて0なので最上段は結果に影響せず、解ける空なら掃くだけで消えます。
   *[other] そのため掃いたあとの形は、全消灯を含めて{ $patterns }通りです。
}足りない階数{ $nullity }が、独立な静かな形の数です。
shortest-text = この空の解は{ $total }通り。ひとつの解と、それに静かな形をそれぞれ足したものです。長い解から短い解へ、たどってみましょう。
shortest-chart = 手数ごとの解の数
shortest-slider = 解の番号
shortest-shown = { $count }手。{ $extra ->
    [0] これが最短です。
   *[other] 最短より{ $extra }手多い解です。
}
shortest-hard = 消去法は解をすぐ見つけますが、長さについては何も教えてくれません。このゲームは2ᵈ通りをすべて比べて最短を証明します。ここでは簡単でも、dが大きいとお手上げです。これは線形符号の復号と同じ問題で、速い方法は知られていません。
all-lit-challenge = チャレンジ：この空を{ $minimum }手で消しましょう。現在{ $moves }手。
proof-next = 次の行
proof-goal = 全点灯の空は、静かな形qの星をすべて含みます。偶奇テストより、どのqも星が偶数個だと示せば十分です。
proof-quiet = qは何も変えません。だから、qを押したときにq自身の星が反転する回数の合計は偶数です。
proof-expand = その反転は2種類です。星が自分を反転させるものと、隣どうしが互いを反転させるもの。
proof-pairs = 隣どうしの反転は必ず双方向なので、2つずつ打ち消し合います。
proof-done = 残るのは、qの星ひとつにつき1回の反転だけ。よって星は偶数個で、全点灯の空は消せます。これがSutnerの定理です。
all-lit-conditions = この証明は格子の形を使いません。必要なのは、2色であること、つながりが双方向であること、押した星自身も変わることだけ。全点灯についてのソルバーの判定：
all-lit-case = { $case ->
    [torus] トーラス
    [hex] 六角形
    [cube] 立方体
    [diagonal] 斜めに反転
    [knight] ナイトの動き
    [hollow] 押した星が変わらない3×3
    [colors] 3色の2×2
    [one-way] 3つの星を一方通行でつないだ輪
   *[classic] 通常のルール
}
history-year = 年
history-date = { $year ->
    [1970] 1970年代
   *[other] { $year }年
}
history-text = { $date ->
    [merlin] Parker Brothersの携帯ゲームMerlinに、3×3の原型が入っていました。押したときの動きが少し違います。角や辺を押してみましょう。
    [xl] Vulcan ElectronicsのXL-25で、5×5の盤が登場。この盤のように、ナイトの動きで反転するモードもありました。
    [sutner] Klaus Sutnerがこのパズルをセル・オートマトンとして研究し、どんなグラフでも全点灯は消せることを証明しました。
    [tiger] Tiger Electronicsがライツアウトを発売。Avi OltiやGyora Benedekらの作品です。のちに2000、Deluxe、Cubeが続きました。
    [anderson] Marlow AndersonとTodd Feilが線形代数でこのおもちゃを解き、消せる盤面の条件を示しました。角がひとつだけ光るこの盤面は消せません。
    [survey] Rudolf FleischerとJiajin Yuが、数多くの成果を一本の論文にまとめました。この4×4の解は16通り。ひとつだけとする記事もありますが、誤りです。
   *[unstar] Periastro StudioのUnstarが、盤の大きさごとに惑星を割り当てました。Stars Outは、このアイデアを受け継いでいます。
}
history-to-go = あと{ $count }手で消せます。
history-dark = すべての星が消えました。
history-reading = 参考文献

## Variants

shape = 形
shape-name = { $shape ->
        [torus] トーラス
        [hex] 六角形
        [cube] 立方体
        [graph] グラフ
       *[grid] 格子
    }
rule = ルール
rule-name = { $rule ->
        [hollow] 中抜き
        [diagonal] ななめ
        [knight] ナイト
        [wired] 配線
    [king] キング
    [rook] ルーク
       *[plus] 十字
    }
colors = 色の数
color-count = { $count }色
color-cycle = { $count }色：消灯 → { $steps } → 消灯
width = 幅
height = 高さ
step-down = { $name }を減らす
step-up = { $name }を増やす
row = { $row }行目
row-and-column = { $row }行{ $column }列
face = { $face ->
        [0] 上の面
        [1] 左の面
        [2] 前の面
        [3] 右の面
        [4] 後ろの面
       *[5] 下の面
    }
half = { $half ->
        [0] 上半分
       *[1] 下半分
    }
numbered-star = 星{ $number }
cell-changes = { $number }番を押すと「{ $cells }」が変化
value-dark = 消灯
value-lit = 点灯
value-color = 色{ $color }
goal-is = すべての星の目標：{ $value }
idea-footprints = { $input ->
        [touch] 星を押してから戻すと
       *[keys] 星にカーソルを合わせると
    }、押したときに変わる範囲が見えます。その形を空の中に探しましょう。順番は関係なく、同じ星を押すのは{ $most }回までで十分です。
opening = 空を準備しています…
cancel = キャンセル
too-large = 画面で扱えるのは{ $limit }マスまでです。より大きな盤面はコマンドラインで解けます。
already-cleared = この空はすでにクリアされています。

## Deep space

deep-space = 深宇宙
packs = パック
packs-about = パックごとにルールにひと工夫あります。番号はおすすめの順です。
twist = ここでのルール
pack = { $pack ->
        [asteroids] 小惑星
        [three-colors] 三色
        [many-colors] 多色
        [diagonal] ななめ
        [hollow] 中抜き
        [knight] ナイト
        [torus] トーラス
        [hex] 六角形
        [cube] 立方体
        [constellations] ネットワーク
    [engine-room] 機関室
    [lit-only] 点灯のみ
    [toggle] 交互
    [locks] 錠前
       *[matrix] 行列
    }
pack-twist = { $pack ->
        [asteroids] 岩は空にあいた穴です。押せないので、掃き出しは通用しません。
        [three-colors] 押すたびに色がひとつ進みます。消灯、1、2、そしてまた消灯。
        [many-colors] 押すたびに色がひとつ進み、最後の色の次は消灯に戻ります。
        [diagonal] 押すとXの形に、その星とななめの星が変わります。
        [hollow] 押すととなりの星だけが変わり、その星自身は変わりません。
        [knight] 押すと、その星と、チェスのナイトが跳べる先の星が変わります。
        [torus] 端と端がつながっています。片側から出ると、反対側から入ります。
        [hex] ハチの巣の形の空です。となりの星は最大6つあります。
        [cube] 押すと辺をこえて届きます。ドラッグか、Shiftと矢印キーで回せます。
        [constellations] 押すと線に沿って伝わります。矢印は一方通行です。
    [engine-room] スイッチとダイヤルです。スイッチには変わる星が描かれ、+2や−1は星の色が進む量です。
    [lit-only] 押せるのは点灯した星だけです。順番が大切になります。
    [toggle] 点灯した星、消えた星、点灯した星と、交互に押します。
    [locks] 板は左右に動き、ほかの板も連れて動きます。端をこえることはできません。
       *[matrix] どの行にも専用の未知数ができるまで行を足し合わせ、答えの星を押します。
    }
row-operation = 行の操作
rows-add = 足す
rows-swap = 入れかえる
rows-pick = 各行は星ひとつの式です。星1を押すならx₁は1、光っていればbは1。行を選び、次に足す先の行を選びます。どの行にも、列にひとつだけの金色の1を作りましょう。
rows-locked = 星はまだ押せません。未知数のある行すべてに金色の1ができるまで行を足すと、押す星がb列に現れます。
rows-add-to = R{ $row }をどの行に足しますか？やめるには、もう一度R{ $row }を選びます。
rows-swap-with = R{ $row }をどの行と入れかえますか？
rows-added = R{ $row }は { $equation } になりました。金色の1がない行は、あと{ $count }行です。
rows-reduced = 整理できました。b列が金色の未知数の答えです。輪のついた{ $count }個の星を押しましょう。
rows-free = 整理できました。紫の未知数は自由に決められ、どれを選んでも解になります。今の選び方では{ $count }手です。
free-unknown = 自由な未知数 { $unknown }
idea-reduce = 金色の1がない行から、未知数をひとつ選びます。同じ未知数をもつほかの行すべてに、その行を足しましょう。
idea-read-matrix = 輪は、行列が示す解です。自由な未知数があれば、押す前に両方の値を試しましょう。
hint-equation = R{ $row }をほかの行に足しましょう。
hint-addition = R{ $from }をR{ $to }に足しましょう。どちらにもある{ $unknown }が消えます。
free-play = フリープレイ
toys = なつかしのおもちゃ
with-holes = 小惑星あり
difficulty = 難しさ
difficulty-name = { $level ->
        [easy] やさしい
        [hard] むずかしい
       *[medium] ふつう
    }
new-sky = 新しい空
sample = 見本
daily = 日替わりの空
play = 遊ぶ
daily-not-yet = この日の空は、まだ見られません。
month = { $month }月
date = { $year }年{ $month }{ $day }日
month-of-year = { $year }年{ $month }
weekday = { $day ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[6] 日
    }
month-before = 前の月
month-after = 次の月
streak = { $count ->
        [0] 連続記録はまだありません
       *[other] { $count }日連続
    }
streak-rule = その日のうちに手助けなしでクリアすると、連続記録に数えられます。
copy-result = 結果をコピー
copied = コピーしました
with-help = 手助けあり

## The Workshop

workshop = 工房
editor = エディター
bring-in = 読みこむ
own-packs = マイパック
goal = 目標
tool-stars = 星
tool-holes = 穴
tool-links = 配線
tool-stars-how = { $colors ->
    [2] タップかドラッグで、いま見えているとおりに星を描きます。
   *[other] 星をタップして、いまの向きに合わせます。状態には「形、ルール、目標」で名前をつけられます。
}
tool-stars-how-with-goal = { $how }角の小さな星は目標です。
tool-holes-how = タップでマスを抜いたり、戻したりします。
tool-links-how = { $colors ->
    [2] { $press }を押すと変わる星をタップします。右クリックか長押しで、次に配線する星を選びます。
   *[other] { $press }を押すと進む回数だけ、それぞれの星をタップします。右クリックか長押しで、次に配線する星を選びます。
}
fill-dark = すべて消灯
fill-lit = すべて点灯
answer-cleared = すべての星が目標どおりです。星を描くか盤面を貼りつけると、ここに答えが出ます。
answer-length = { $kind }：{ $presses }
answer-solutions = 解の数：{ $count }
answer-list = 順番は自由です。押したものに印をつけましょう。
answer-tick = 印をつける：{ $place }
answer-searching = もっと短い解を探しています：{ $percent }%
answer-stop = 止める
answer-impossible = クリアできません
answer-parity = 赤い星を見てください。どこを押しても、そのうち偶数個（0個のこともあります）が変わります。でも、変えなければならないのは{ $count }個で、奇数です。
answer-weights = 赤い星ごとに、目標まで色を進める回数に、星に書かれた数をかけて合計すると{ $total }です。どこを押してもこの合計は{ $colors }の倍数ずつしか変わりませんが、{ $total }はその倍数ではありません。
play-draft = この盤面で遊ぶ
share = この空を共有
copy-code = コードをコピー
copy-link = リンクをコピー
copy-text = テキストをコピー
copy-flip = FlipのIDをコピー
save-to-pack = パックに保存…
bring-in-how = 盤面、スクリーンショット、共有コード、FlipのIDやセーブ、パックを読みこめます。貼りつけ、ドロップ、ファイル、入力のどれでもかまいません。
bring-in-text = 読みこむテキスト
bring-in-long = テキストが長いため、ここには表示しません。
reading = 読みこんでいます…
bring-in-waiting = 読みこんだ内容がここに出ます。点灯は1、消灯は0で、1行ずつ入力してください。表計算ソフトからコピーしたセルも使えます。
bring-in-read = { $variant }、点灯{ $count }個
bring-in-classic = 通常のルール：押すと、その星と上下左右の星が反転します。
open-file = ファイルを開く…
no-file-opened = ファイルは選ばれませんでした。選択画面が出ないときは、ファイルをここにドロップするか、中身を貼りつけてください。
erase-text = 消す
swap-lit = 点灯と消灯を入れかえる
which-is-lit = 点灯はどちら
numbered-from-one = { $last } は消灯として表示されます。
numbered-from = 状態の番号の始まり
symbol-means = { $symbol } の意味
use-board = この盤面を使う
level-count = { $count }問のパック
add-pack = マイパックに追加
own-packs-none = パックには自作の盤面を入れられます。メダルをねらったり、人に渡したりできます。まだひとつもありません。
save-to-new-pack = 下書きを新しいパックに保存
save-here = 下書きをここに保存
saved-here = 下書きは保存済み
new-pack-name = マイパック{ $number }
new-level-name = 夜空{ $number }
pack-name = パックの名前
level-name-field = 問題の名前
exported = ファイルを保存しました。
saved-unasked = ファイルの選択画面を開けないため、{ $file } に保存しました。
delete-pack = パックを削除
delete-level = 問題を削除
delete-sure = 本当に削除する
edit-level = エディターに写す
move-earlier = 前へ移動
move-later = 後ろへ移動
pack-broken = { $file }を読めませんでした。{ $problem }
pack-unsaved = 変更は保存されませんでした。{ $problem }
pack-rewritten = 「{ $name }」は手書きのパックで、ゲームはコメントを除いて保存します。元のファイルは、設定の「残してある控え」にあります。

## What is wrong with something brought in

problem-empty = このテキストには盤面がありません。
problem-ragged = { $line }行目は{ $found }マスですが、ほかの行は{ $expected }マスです。
problem-one-line = { $count }マスが1行に並んでいます。盤面の大きさを選んでください。
problem-ambiguous = 盤面に{ $first }と{ $second }があり、どちらが点灯かわかりません。
problem-spaces = { $line }行目の空白の並びがほかと違います。空白はマスとして読めないので、消灯は 0 かピリオドで書いてください。
problem-two-readings = { $line }行目の印や空欄は、マスとも飾りとも読めます。盤面の大きさを選んでください。
problem-empty-and-dark = この盤面は、{ $line }行目のように「{ $symbol }」と空のマスの両方で消灯を表しています。どちらかにそろえてください。
problem-two-darks = { $line }行目に「{ $second }」がありますが、この盤面の消灯は「{ $first }」です。消灯の記号をひとつにそろえ、マスでない印は消してください。
problem-lit-or-dark = 盤面には { $symbol } しかなく、点灯か消灯かわかりません。
problem-colors = { $line }行目に{ $value }があります。{ $colors }色では足りません。
problem-stray = { $line }行目の「{ $symbol }」は、この盤面の点灯でも消灯でもありません。
problem-digit = { $line }行目に「{ $symbol }」があります。3色以上では、各マスを数字で書きます。
problem-text = { $line }行目が文章になっています。文章を書けるのは、盤面の上の題名だけです。
problem-brackets = { $line }行目のかっこが、行を正しく囲んでいません。
problem-outline = { $line }行目が盤面の形（{ $shape }）に合いません。
problem-wiring = 配線が、各マスを1回ずつ正しく示していません。
problem-misfit = 盤面、形、ルール、色の数がかみ合っていません。
problem-code = この共有コードは、まちがっているか途中で切れています。
problem-code-version = この共有コードは、まちがっているか、新しいStars Outが必要です。
problem-several-codes = 共有コードが複数あります。ひとつずつ読みこんでください。
problem-flip-seed = これはFlipのシード値です。FlipのGame > SpecificからIDをコピーしてください。
problem-flip-id = このFlipのIDは、まちがっているか途中で切れています。
problem-flip-save = このFlipのセーブは{ $line }行目が壊れています。
problem-other-game = これはFlipではなく、{ $game }のセーブです。
problem-pack-syntax = { $line }行目がパックの形式に合いません：{ $cause }
problem-pack-level = { $line }行目、{ $id }の盤面：{ $cause }
problem-same-id = { $line }行目：id「{ $id }」は前のレベルでも使われています。レベルごとに別の id が必要です。
problem-pack-version = このパックには、新しいStars Outが必要です。
problem-pack-changed = パックがほかの場所で変更されていたため、読みなおしました。
problem-file-size = ファイルが上限の{ $limit } MiBをこえています。
problem-system = システムからのメッセージ：{ $reason }
problem-full = 保存する場所に空きがありません。
problem-denied = 保存する場所へのアクセスが許可されていません。
problem-gap = { $line }行目が、題名の下の空行か、消灯した行かわかりません。空行か題名を消してください。
problem-other-size = { $line }行目の大きさと、その下の盤面の大きさが違います。
problem-from-one = { $line }行目に { $colors } がありますが、値は 0 から { $last } までです。状態は 1 から数えていますか。
problem-too-high = { $line }行目に{ $value }がありますが、値は0から{ $last }までです。
problem-not-a-value = { $line }行目の{ $number }は値として読めません。各マスは0からの数字1けたです。
problem-mask = { $line }行目に{ $mask }がありますが、ビットマスクは読めません。0と1の行で書いてください。
problem-cells-and-text = { $line }行目にマスの行と文章が混ざっています。文章を消すか、題名ならその行を消してください。
problem-blocks = 行のまとまりが{ $count }個あり、盤面がひとつか複数かわかりません。つなげるなら大きさを選び、別々ならひとつずつ読みこんでください。
problem-save = これはStars Outのセーブで、パズルではありません。メダルを引きつぐには、設定の「記録を読みこむ」を選んでください。
problem-link = このリンクには共有コードがありません。レベルへのリンクなら、マップに貼りつけると遊べます。
problem-settings = これはStars Outの設定で、パズルではありません。盤面、共有コード、パックを読みこんでください。
problem-picture = この形式の画像は読めません。PNG、JPEG、WebPで保存してから開いてください。
problem-not-text = このファイルはテキストではありません。表はCSVで、文書はテキスト形式で保存してください。
warning-skipped = { $line }行目の「{ $text }」は盤面ではないため、読みとばしました。
warning-gap = { $line }行目の前の空行をはさむ行は、ひとつの盤面として読みました。
warning-digits = { $line }行目の{ $group }は、1けたを1マスとして読みました。
warning-lit-word = 「{ $word }」は点灯したマスとして読みました。
warning-holes = ~ は穴として読みましたが、消灯の意味かもしれません。
warning-repeated = 配線の { $press } にマス{ $cell } が2回ありますが、変わるのは1回です。2つ進めるには { $cell }*2 と書きます。
warning-level = レベル{ $id }：{ $warning }
warning-more = ほかに{ $count }件の注意があります。
tilde-dark = 消灯
other-draft = 別のウィンドウの下書きを開く
job-crashed = ゲームの不具合で処理が止まりました。データは失われていません。
draft-is-cleared = 下書きはすでにクリアの状態なので、保存できません。

## Charts and the night side

sentence-separator = {""}
planet-by-night = 夜の{ $planet }
undiscovered = どの星座？
clear-nights = 晴れた夜
clear-nights-about = 霧のない夜です。手がかりは最初からすべて見えています。
night-idea = { $planet ->
    [venus] 押す場所を推理して霧を晴らし、本物の星座を見つけましょう。
    [earth] 数字はまわりを押す回数を示し、雲は星を隠します。
    [mars] 入らない：1の中にペアは入りません。
    [jupiter] しま模様が、行や列で押す回数を示します。
    [saturn] 内側：数から数を引きます。
    [uranus] 重なり：2つの数字の共通部分だけでは足りません。
    [neptune] すき間と予約：数字の中にある星。
   *[pluto] 連鎖：いちばん暗い空で、3つの手がかりを一度に。
}
one-more = もう一夜
one-more-note = 腕前に合わせて
tonight = 今夜
tonight-note = 日替わり
atlas = 星図
zoom-in = 拡大
zoom-out = 縮小
see-in-atlas = 星図で見る
atlas-sky = 空。矢印キーで場所を移ります。{ $chosen }
atlas-waiting = ここには霧に隠れた星座があります。この夜を解くと姿を現します。
atlas-found = { $count } / { $total } 発見
# What is said of a constellation once it is found.
lore = { $id ->
    [andromeda] ギリシャ神話の王女です。そばの淡い光はアンドロメダ銀河で、その光は250万年かけて届きます。
    [antlia] 真空ポンプの星座です。1750年代にラカイユが南の空に並べた、科学の道具のひとつです。
    [apus] 極楽鳥の星座です。ラテン名は「足がない」という意味で、ヨーロッパに届いた標本に足がなかったことによります。
    [aquarius] 水を注ぐ人の姿です。ここにある暗い赤い星トラピスト1には、地球ほどの大きさの惑星が7つあります。
    [aquila] いちばん明るいアルタイルは七夕の彦星です。約9時間で1回転するため、横にふくらんでいます。
    [ara] ギリシャ神話で、神々がティタン族との戦いで団結を誓った祭壇です。
    [aries] イアソンが探し求めた、金の毛の羊です。二千年あまり前には、春分の太陽がここにありました。
    [auriga] 明るいカペラは1つの星に見えますが、実は2つの黄色い巨星が回りあっています。
    [bootes] 西洋の凧の形です。オレンジ色のアークトゥルスは、天の赤道より北でいちばん明るい星です。
    [caelum] 彫刻に使うのみの星座です。88星座の中でも、とくに小さく暗いもののひとつです。
    [camelopardalis] ラテン名は「ラクダ」と「ヒョウ」を合わせた言葉です。長い首とまだら模様から名づけられました。
    [cancer] 中心にはプレセペ星団があります。このぼんやりした光が星の集まりだと、ガリレオが望遠鏡で確かめました。
    [canes-venatici] 2匹の猟犬です。ここにある子持ち銀河は、初めて渦巻きが確認された銀河です。
    [canis-major] オリオンにつき従う犬です。シリウスは、夜空でいちばん明るい恒星です。
    [canis-minor] プロキオンは「犬の前に」という意味です。ギリシャから見ると、シリウスの少し前に昇ります。
    [capricornus] 魚の尾をもつヤギです。三千年以上前のバビロニアでも、この姿で描かれていました。
    [carina] アルゴ船の竜骨です。夜空で2番目に明るい恒星カノープスは、探査機が向きを知る目印にもなります。
    [cassiopeia] Wの形で知られる、ギリシャ神話の王妃です。1572年にここで星が爆発し、昼間でも見えました。
    [centaurus] アルファ・ケンタウリは太陽にいちばん近い恒星系で、距離は4光年あまりです。
    [cepheus] 家のような形をした王です。デルタ星は約5日ごとに明るさを変え、同じ種類の星は宇宙の距離を測るものさしになります。
    [cetus] 海の怪物です。首にあるミラは「不思議な星」という意味で、約11か月ごとに消えてはまた現れます。
    [chamaeleon] 天の南極の近くにあります。ここの暗黒星雲では、新しい星が生まれています。
    [circinus] 円を描くコンパスです。これより小さい星座は3つしかありません。
    [columba] ノアが箱舟から放ったハトです。太陽は、空のこのあたりから遠ざかる向きに動いています。
    [coma-berenices] 実在したエジプトの王妃ベレニケの髪です。夫の無事を願って、髪をささげました。
    [corona-australis] ギリシャの人々は、いて座の足もとに置かれた草花の冠と見ました。
    [corona-borealis] アリアドネに贈られた婚礼の冠です。そばの暗い星は、1866年と1946年に突然明るく輝きました。
    [corvus] アポロンに水くみを命じられたのに、イチジクが熟すのを待って遅れ、うそをついたカラスです。
    [crater] アポロンの杯です。神話では、のどのかわいたカラスには決して届かない所に置かれています。
    [crux] 88星座でいちばん小さい星座です。十字の長い軸が、天の南極の方を指します。
    [cygnus] 天の川に沿って飛ぶ白鳥です。首にあるはくちょう座X-1は、初めてブラックホールと認められた天体です。
    [delphinus] スアロキンとロタネブという星の名は、パレルモの天文学者のラテン名を逆からつづったものです。
    [dorado] もとはシイラです。となりの小さな銀河、大マゼラン雲の大部分がここにあります。
    [draco] こぐま座を取り巻く竜です。ピラミッドが建てられたころは、この星座のトゥバンが北極星でした。
    [equuleus] 頭だけが描かれる小さな馬です。2番目に小さい星座です。
    [eridanus] オリオンの足もとから南へ流れる川です。終点のアケルナルは「川の果て」という意味です。
    [fornax] 化学の炉です。ハッブル宇宙望遠鏡がその暗い一角を見つめ続け、約1万個の銀河を見つけました。
    [gemini] カストルとポルックスの兄弟です。カストルは実は6つの星の集まりで、ポルックスには惑星があるかもしれません。
    [grus] 1590年代にオランダの航海者が測った星から作られた、12個の星座のひとつです。
    [hercules] さかさまにひざまずく英雄です。1974年、ここの大きな球状星団へ電波のメッセージが送られました。
    [horologium] 振り子時計です。天文学者はこうした時計で、星が通る時刻を測りました。
    [hydra] 88星座でいちばん大きな星座です。長さは空の一周の4分の1をこえます。
    [hydrus] 大小2つのマゼラン雲の間をぬける、小さな水蛇です。
    [indus] オランダの東インド航海のあとに作られました。イプシロン星は、わずか12光年先の星です。
    [lacerta] 小さなジグザグの形です。ここの「星」のひとつは、実は遠い銀河の輝く中心でした。
    [leo] たてがみは、はてなマークを裏返した形です。毎年11月、ここからしし座流星群が飛び出します。
    [leo-minor] 名づけの手ちがいで、ベータ星はあるのにアルファ星がありません。
    [lepus] オリオンの足もとにうずくまっています。ここのクリムゾン・スターは、とりわけ赤い星として有名です。
    [libra] 黄道十二星座でただひとつ、生き物ではありません。明るい2つの星の名は、今も「さそりの爪」を意味します。
    [lupus] 1006年にここで星が爆発しました。記録に残る中で、いちばん明るい超新星です。
    [lynx] 「見るにはヤマネコのような鋭い目がいる」と、ヘベリウスが名づけました。
    [lyra] オルフェウスの琴です。七夕の織姫星ベガは、約1万2千年後に北極星になります。
    [mensa] ケープタウンのテーブル山です。いちばん暗い星座で、大マゼラン雲が山にかかる雲のように見えます。
    [microscopium] ここの若いAU星は、ちりの円盤と惑星に囲まれています。
    [monoceros] オリオンの2匹の犬の間にいます。星は暗いものの、美しいばら星雲があります。
    [musca] 南十字のすぐ南にあります。星座になった、ただひとつの昆虫です。
    [norma] アルファ星もベータ星もありません。境界が引き直されたとき、どちらもさそり座に移りました。
    [octans] 航海に使う道具です。天の南極はここにありますが、目印になる明るい星はありません。
    [ophiuchus] 十二星座には入っていませんが、太陽は毎年12月にここを通ります。
    [orion] 三つ星のベルトをしめた狩人です。赤いベテルギウスを太陽の位置に置くと、火星まで飲みこまれます。
    [pavo] いちばん明るい星の名も、クジャクを意味するピーコックです。航空機の航法のために名づけられました。
    [pegasus] 大きな四辺形を胴体とする天馬です。1995年、太陽に似た星を回る惑星がここで初めて見つかりました。
    [perseus] メドゥーサを退治した英雄です。怪物の目にあたるアルゴルは、伴星に隠されて約3日ごとに暗くなります。
    [phoenix] 灰の中からよみがえる不死鳥です。いちばん明るいアンカアは、アラビア語でこの鳥のことです。
    [pictor] 画家のイーゼルです。ベータ星のまわりで、恒星を囲むちりの円盤が初めて撮影されました。
    [pisces] ひもで結ばれた2匹の魚です。春分の太陽は、ここにあります。
    [piscis-austrinus] みずがめ座からこぼれる水を飲む魚です。フォーマルハウトは「魚の口」という意味です。
    [puppis] アルゴ船の船尾です。もとの船の星座は大きすぎたため、3つに分けられました。
    [pyxis] アルゴ船のそばにありますが、イアソンの時代に羅針盤はありませんでした。
    [reticulum] 望遠鏡の照準です。ラカイユはこれを使い、1万近い南の星の位置を測りました。
    [sagitta] 3番目に小さい星座です。ギリシャでもローマでもアラビアでも、矢と見られていました。
    [sagittarius] 明るい星がティーポットの形に並びます。その奥には天の川銀河の中心と、巨大なブラックホールがあります。
    [scorpius] オリオンが沈むころに昇ります。赤い心臓アンタレスは「火星に対抗するもの」という意味です。
    [sculptor] 彫刻家のアトリエです。銀河の南極があり、天の川銀河の外をまっすぐ見通せます。
    [scutum] ポーランド王ヤン・ソビエスキの盾です。天の川のとくに明るい部分が重なっています。
    [serpens] ただひとつ、2つに分かれた星座です。頭と尾の間を、へびつかいがつかんでいます。
    [sextans] ヘベリウスが、火事で失った自分の六分儀を記念して作りました。
    [taurus] オレンジ色のアルデバランが牡牛の目です。肩には、すばるが輝きます。
    [telescopium] 柱からつり下げて使うほど長かった、昔の望遠鏡の姿です。
    [triangulum] ギリシャの人々は、文字のデルタと見ました。そばには、肉眼で見える最も遠い銀河のひとつがあります。
    [triangulum-australe] 3つの頂点はどれも、北のさんかく座の星より明るく輝きます。
    [tucana] オオハシという鳥です。小マゼラン雲と、1つの星とまちがえられたほど明るい球状星団があります。
    [ursa-major] あなたが押した7つの星は北斗七星です。ひしゃくの先の2つが、北極星を指します。
    [ursa-minor] しっぽの先が北極星です。北の空は、この星を中心に回って見えます。
    [vela] アルゴ船の帆です。ここには、1秒に11回も回る星の残骸があります。
    [virgo] 手にしたスピカは麦の穂です。初めて撮影されたブラックホールは、ここの銀河の中にあります。
    [volans] 古い星図では、海と同じように、シイラ（かじき座）に追われて飛び上がっています。
   *[vulpecula] 1967年、ジョスリン・ベルがここで初めてのパルサーを発見しました。
}
clear-night-title = 晴れた夜：{ $planet } { $number }
day-side = 昼
night-side = 夜
clear-night-idea = { $planet ->
    [venus] 夜は、どの一手も推理で決まります。手がかりは錠だけ。
    [earth] 数字は、星のまわりで押す回数を示します。
    [mars] 雲が星を隠します。手がかりをふたつ組み合わせましょう。
    [jupiter] 縞が、行と列で押す回数を示します。
    [saturn] 環が、ひと回りで押す回数を示します。
    [uranus] 斜めの線と、最後の手がかりになる最短手数。
    [neptune] 手がかりを三つ同時に使う場面があります。
   *[pluto] いちばん暗い空に、すべての手がかり。
}
night-title = { $planet ->
    [venus] 錠
    [earth] 数字
    [mars] 雲とふたつの手がかり
    [jupiter] 縞
    [saturn] 環
    [uranus] 斜めの線と最短手数
    [neptune] 三つの手がかり
   *[pluto] すべて
}
night-lesson = { $planet ->
    [venus] 青いマスは「未定」のマスです。押したマスには金の輪がつきます。届く未定マスがひとつしかない星を探しましょう。点灯していればそのマスを押し、消灯していれば除外します（{ $rule_out }）。
    [earth] 数字は、その星と上下左右であと何回押すかを示します。未定マスがちょうどその数なら、すべて押します。0になったら残りを除外します（{ $rule_out }）。
    [mars] 雲の下の星も消す必要がありますが、手がかりにはなりません。未定マスを共有する星や数字を、ふたつ組み合わせましょう。押さないマスは除外します（{ $rule_out }）。
    [jupiter] 盤の外の数字は、その行や列であと何回押すかを示します。その線上で押す必要のある星は、そのうち1回を使います。0になったら、押すと残りを除外できます。
    [saturn] 環の数字は、環が通るマスであと何回押すかを示します。未定マスがすべて環の上にある星や数字を探しましょう。
    [uranus] 斜めの線は、その上であと何回押すかを示します。最短手数も手がかりです。今の手数を引けば、未定マス全体で押す回数になります。終盤ほど役立ちます。
    [neptune] ふたつでは決まらないこともあります。ひとつ目でふたつ目を絞り、それで三つ目を絞りましょう。大きな手がかりの中に、ふたつを収める手もあります。
   *[pluto] あらゆる手がかりが登場します。未定マスの少ないところから始め、一手ごとにまわりを見直しましょう。
}
pack-method = { $pack ->
    [asteroids] 岩のそばの星は、届くマスが少なめです。そこから始めましょう。
    [three-colors] 色1の星はあと2回、色2の星はあと1回で消えます。未定マスがひとつの星を探し、その回数だけ押しましょう。
    [many-colors] 消灯まであと何回かを数えましょう。その星の最後の未定マスをちょうどその回数押します。
    [diagonal] 市松模様の色ごとに、別々のパズルになります。2マスしか届かない角から始めましょう。
    [hollow] 星を消せるのはとなりのマスだけで、角には2つしかありません。角から斜めに進みましょう。
    [knight] 角に届くマスは3つだけです。角から始めて、どれがまだ未定か確かめましょう。
    [torus] 角がないので、数字や錠から始めます。となり合う2行が決まれば、次の行も順に決まります。
    [hex] となり合う星は多くのマスを共有するので、違いは残りのマスで決まります。盤の縁で試しましょう。
    [cube] 立方体を展開しましょう。手がかりのまわりを決め、そこから星ごとに広げます。
    [constellations] 線の少ない星から始めます。線をたどって、届く未定マスを確かめましょう。
    [engine-room] 届く手が少ない星から考えましょう。手がかり{ $chart }で、残っている手がわかります。
    [lit-only] 押す星をメモして、点灯しているものから押します。なければ隣の点灯した星を押して火を借り、あとでもう一度その星を押します。
    [toggle] 押す星をメモしましょう。押す前に、次に押せる反対の状態のメモの星が残るか確かめます。
   *[matrix] 列ごとに進めます。その未知数を持つ行をひとつ残し、同じ未知数を持つほかの行に足しましょう。
}
chart = 手がかり
chart-how-open = タイルのあるマスは未定です。星や数字は、そこに届く未定マスを押す回数を示します。光る星は奇数回、輪は偶数回です。押さないマスは除外します（{ $rule_out }）。なぞると続けて除外できます。
chart-how-clues = 数字は、マスでも線でもちょうどの回数です。線の数字やタイルのない手がかりを押すと、それだけで決まることを実行します。雲の下の星も消す必要があります。
chart-how-colors = 同じマスを何回か押すこともあります。押し終えたら除外しましょう。
chart-unfair = この手がかりは正しいものの、推理だけでは解けません。どこかで勘に頼る必要があります。
chart-broken = 赤い印の条件は、もう満たせません。手を戻しても{ $undo }損はありません。
chart-left = 別の答えを進んでいるので、手がかりはもう当てはまりません。
under-a-cloud = { $goal ->
    [0] 見えている星は消えましたが、雲の下でまだ光っている星があります。
   *[other] 見えている星はそろいましたが、雲の下にそろっていない星があります。
}
lock-refuses = そのマスには錠がかかっていて、押せません。
fact-settles-nothing = 押せるのはタイルのあるマスだけです。これは手がかりで、まだ何も決まりません。
flawless = ノーミス
flawless-offer = 最初の挑戦で一度もまちがえずに金を取ると、ノーミスになります。
result-flawless = 最初の挑戦で、ノーミスです。
daily-night = 日替わりの夜
daily-night-plan = { $side }×{ $side }の夜で、全員が同じ問題です。月曜から日曜へ難しくなります。
free-kind = 種類
free-plain = 昼
free-charted = 夜
free-charted-how = どの空にも手がかりがあり、押す場所をすべて推理できます。
cell-clouded = 雲の下
cell-locked = 錠
cell-ruled-out = 除外済み
cell-open = 未定
cell-pressed = { $count }回押した
cell-number = 数字{ $count }
say-ruled-out = { $count ->
    [0] 未定に戻しました。
   *[other] { $count }マスを除外しました。
}
say-pressed-on-chart = { $count }回押しました。
fact-name = { $kind ->
    [star] { $place }の星
    [number] { $place }の数字
    [row] { $row }行目の数
    [column] { $column }列目の数
    [ring] { $place }からの環
    [falling] { $place }から右下への線
    [rising] { $place }から左下への線
    [minimum] 最短手数
   *[line] { $place }からの線
}
fact-lettered = { $kind ->
    [number] 数字{ $letter }
    [row] 行{ $letter }
    [column] 列{ $letter }
    [ring] 環{ $letter }
    [falling] 斜線{ $letter }
    [rising] 斜線{ $letter }
    [minimum] 最短手数（{ $letter }）
   *[line] 線{ $letter }
}
fact-needs = あと{ $count }回。
fact-broken = もう満たせません。
open-cells = { $count ->
    [0] 未定マスはありません。
   *[other] 未定マスは{ $count }個：{ $places }。
}
legend-fact = { $letter }：{ $name }。
legend-shaded = 色つきのマス：{ $places }。
step-kind = { $kind ->
    [star] 届く未定マスがひとつしかない星を探しましょう。
    [whole-star] 未定マスの押し方がひと通りしかない星を探しましょう。
    [spent] 0になったのに、未定マスが残っている数字があります。
    [full] 残りの回数に対して、未定マスがぎりぎりの数字があります。
    [minimum] 最短手数までの残りと、未定マスの数を比べましょう。
    [with-minimum] 最短手数の出番です。残りの回数を数え、どこに使うはずかを考えましょう。
    [two-stars] ひとつでは決まりません。未定マスを共有する星ふたつを比べましょう。
    [star-and-count] ひとつでは決まりません。数字と、未定マスを共有する星を比べましょう。
    [two-counts] ひとつでは決まりません。未定マスを共有する数字ふたつを比べましょう。
    [three] ふたつでは決まりません。手がかりを三つ合わせて考えましょう。
   *[none] ここから先は推理で決まりません。星と数字を、これまでの手と照らし合わせましょう。
}
premise-count = { $name }はあと{ $need }回で、未定マスは{ $count }個です。
premise-flips = 星{ $letter }は{ $value }していて、反転が必要です。{ $count ->
    [1] それができる未定マスはひとつだけです。
    [2] ふたつの未定マスのうち、片方だけを押します。
   *[other] { $count }個の未定マスで、奇数回押します。
}
premise-stays = 星{ $letter }は{ $value }のままでなければなりません。{ $count ->
    [1] ひとつだけの未定マスを押すと、もう戻せません。
    [2] ふたつの未定マスは、両方押すか、どちらも押さないかです。
   *[other] { $count }個の未定マスで、偶数回押します。
}
premise-colored = 星{ $letter }は{ $need ->
    [0] そろっていて
   *[other] あと{ $need }回でそろい
}、未定マスは{ $count }個です。{ $colors }回多く押すと、ひと回りして同じ色になります。
step-question = { $count ->
    [1] 何が分かるでしょう？
   *[other] 共有しているマスに注目。何が分かるでしょう？
}
totals-exactly = ちょうど{ $count }回
totals-at-most = { $count }回以下
totals-at-least = { $count }回以上
totals-between = { $least }〜{ $most }回
totals-either = { $others }回か{ $last }回
lemma-one = { $by }により、{ $with }と共有する{ $count }マスを押す回数は{ $totals }です。
lemma-two = どの場合も、AとBが{ $with }と共有する{ $count }マスを押す回数は{ $totals }です。
argument-rest = { $letter }を満たすには、残りの{ $count }マスを押す回数が{ $presses }回でなければなりません。
lemma-cases = AとBが共有する{ $count }マスの押し方を、すべて試してみましょう。
argument-narrowed = { $letter }を満たせるのは、そこが{ $shared }回で、残りの{ $count }マスが{ $presses }回のときだけです。
argument-agreement = 両方に合うのは{ $presses }回だけです。
argument-trial = 色つきのマスをほかの押し方にすると、三つすべては満たせません。
conclusion-rule-out = 色つきの{ $count }マスを除外しましょう。
conclusion-press = 色つきの{ $count }マスを押しましょう。
conclusion-press-colored = 色つきの{ $count }マスを合計であと{ $presses }回押せば、そこは終わりです。
hint-mistakes = 赤い{ $count }マス{ $kind ->
    [press] を押した手
    [cross] の除外
   *[both] での操作
}は、手がかりの示す答えと違います。取り消しても手数には入りません。
hint-earlier-step = ここまでの手に間違いがあります。戻しても{ $undo }損はありません。確かな手まで戻りましょう。
hint-wrong-cross = 赤い手がかりがあります。除外したマスのどれかが間違っています。
hint-guess = 手がかりだけでは決まりません。{ $place }を押しましょう。
hint-does-it = もう一度押すと、この手を代わりに進めます。
tool-chart-how = マスをタップして手がかりを足したり外したりします。数字は自動で入ります。
edit-drops-chart = 盤を変えると手がかりは消えます。元に戻すと復活します。
chart-piece = { $piece ->
    [number] 数字
    [lock] 錠
    [cloud] 雲
    [fog] 霧
    [row] 行
    [column] 列
    [ring] 環
    [falling] 斜線 \
   *[rising] 斜線 /
}
make-chart = 手がかりをつける
chart-not-made = この下書きの手がかりは作れませんでした。
make-clouded-chart = 手がかりと雲をつける
remove-chart = 手がかりを外す
lock-on-a-press = 答えで押すマスには、錠をかけられません。
draft-has-no-chart = 夜にできるのは、{ $limit }マス以下で解ける盤だけです。
chart-fair = 推理だけで解ける夜です。一度に使う手がかり：最大{ $grade }。ひらめき：{ $insights }。やさしい手の最長連続：{ $stretch }。
chart-fair-fog = { $fair }一度に見える手がかりは最大{ $crowd }個です。
fog = 霧
fog-how = 正しく押すと、周りの霧が晴れます。まちがえるとミスになります。
legend = 空の読み方
first-night = 夜に押せるのはタイルだけです（霧の中も含みます）。あてずっぽうは要りません。タイルが1つしか届かない点灯した星を探して、そのタイルを押しましょう。
example = 例
first-night-cross = 輪は消えた星で、消えたままにします。届くタイルが1つだけなら、そのタイルを除外しましょう。
first-night-press = タイルが1つしか届かない点灯した星を、もう一度探しましょう。霧の下のタイルも数えます。
legend-tile = タイルのあるマスは未定で、押すかもしれません。星は、自分と上下左右で押す回数を数えます。
legend-lit = 光る星には奇数回（1・3・5）の押しが必要です。
legend-dark = 輪は消えた星で、0回、2回、4回と偶数回が必要です。
legend-number = 数字には、ちょうどその回数です。
legend-line = ふちの数字は、その行や列の全体を数えます。
legend-cloud = 雲は何も教えてくれません。
legend-cross = 押さないマスは除外します（{ $rule_out }）。なぞれば続けて除外できます。
clue-title = { $kind ->
    [numbers] 数字
    [clouds] 雲
   *[lines] 行と列
}
clue-idea = { $kind ->
    [numbers] 数字は、そのマスと上下左右であと何回押すかを示します。
    [clouds] 雲は星を最後まで隠します。そのマスを押すこともあります。
   *[lines] ふちの数字は、その行や列であと何回押すかを、霧の下も含めて示します。
}
make-fogged-chart = 手がかりと霧をつける
problem-fog-colors = 霧は2色の盤面でだけ使えます。
problem-fog-unfair = 霧のある夜は推理だけで解けなければなりませんが、これは勘が必要です。霧を減らすか、手がかりを足してください。
problem-no-fog = そのような霧の夜は見つかりませんでした。別の大きさか手筋を試してください。
export-fog = 紙では霧を晴らせないので、霧のあるパズルは印刷できません。
presses-left = 残り
slips = ミス
slipped = { $crosses ->
    [0] ミスです。そのマスは押しません。「ヒント」を押すと、いまなら無料で、見るべき手がかりに印がつきます。
   *[other] ミスです。赤いマスの除外がまちがっていたので、未定に戻しました。
}
silver-within-slips = ミス{ $count }回までは銀メダル
result-slips = { $count ->
    [0] ミスなし。
   *[other] ミスまたはヒント{ $count }回。
}
result-techniques = 使った手筋：{ $techniques }
hint-warning-fog = このヒントはミスに数えません。次からは1回ごとにミス1回です。
solution-question = 答えを見ると押すマスがすべて分かり、考える余地がなくなります。
solution-anyway = それでも見る
night-ahead = この夜には、旅でまだ出会っていない考え方が必要です：{ $techniques }。ヒントで名前が分かり、例も見られます。
pressed-refuses = そのマスはもう押してあります。
cell-fogged = 霧の下
cell-empty = 手がかりなし
cell-same-as = { $place }と同じ
cell-opposite-to = { $place }と逆
say-lifted = 霧が晴れたマス：{ $places }。
note-first = 未定マスをふたつ選ぶと「同じ」の印がつきます。
note-second = ふたつ目のマスを選ぶと、「両方押すか、どちらも押さない」とメモします。
note-again = 同じマスをもう一度選ぶと、同じ・逆・なしの順に変わります。
look-how = 星や数字をタップすると、そのマスが見えます。何も押されません。
easy-crosses = かんたんな除外を自動で行う
easy-crosses-offer = 手がかり1つで押さないと分かるマスを、自動で除外しますか？
easy-crosses-yes = 自動にする
easy-crosses-no = 自分でやる
guide = 手筋図鑑
guide-link = 手筋図鑑：十の手筋
guide-example = 例を見る
practice = 練習
drill-how = この手がかりから決まるマスがあります。ひとつ押すか、除外してください。
drill-right = { $count ->
   *[other] 正解！{ $count }問連続です。
}
drill-wrong = それは決まりません。決まるのはこちらです。
drill-next = 次の問題
technique-mix = いろいろ
hardest-technique = いちばん難しい手筋
technique = { $technique ->
    [last-cell] 残りひとつ
    [spent] 使い切り
    [full] 満杯
    [twins] 双子
    [no-room] 入らない
    [inside] 内側
    [overlap] 重なり
    [gap] すき間
    [claim] 予約
   *[chain] 連鎖
}
technique-sign = { $technique ->
    [last-cell] 未定マスがひとつだけの星を探しましょう。
    [spent] 未定マスが残っている0を探しましょう。
    [full] 未定マスをすべて必要とする数字を探しましょう。
    [twins] 未定マスがひとつだけちがう、ふたつの手がかりを探しましょう。
    [no-room] マスがすべて1の範囲にある、偶数の星を探しましょう。2回押す余地はありません。
    [inside] マスがすべて別の数字の中にある数字を探しましょう。2マスの奇数の星は1と同じです。
    [overlap] マスを共有し、片方がそこに入る数より多く必要な、ふたつの数字を探しましょう。
    [gap] 1マスだけ押さない数字の中にある星を探しましょう。
    [claim] マスがすべて1の中にある、奇数の星を探しましょう。
   *[chain] つながったふた組のマスと、その両端を含む手がかりを探しましょう。
}
fact-subject = { $kind ->
    [lit] 光る星
    [dark] 暗い星
    [number] 数字の{ $count }
    [row] この行
    [column] この列
    [minimum] 空全体
   *[line] この線
}
fact-other-subject = もう一方の手がかり
reason-last-cell = { $parity ->
    [odd] { $name }を変えられるマスは、あとひとつだけです。
   *[even] { $name }は、最後のマスを押すと変わってしまいます。
}
reason-spent = { $name }は、もう押す必要がありません。
reason-full = { $name }には、残りのマスがすべて必要です。
reason-parity = { $parity ->
    [odd] { $name }は奇数回です。
   *[even] { $name }は偶数回です。
}
reason-twin = { $parity ->
    [odd] { $name }は1マス多く、奇数回です。
   *[even] { $name }は1マス多く、偶数回です。
}
reason-pairs = { $name }は2回ずつ押すか、押さないかです。
reason-no-room = { $name }に2回は入りません。
reason-takes = { $name }がここで{ $count }回使います。
reason-at-most = { $name }により、共有マスは多くて{ $count }回です。
reason-then-none = すると{ $name }の残りのマスは0回です。
reason-then-all = すると{ $name }には、残りのマスがすべて必要です。
reason-gap-outside = { $name }が押さない1マスは、星のマスではありません。
reason-gap-inside = { $name }が押さない1マスは、星のマスの中にあります。
reason-needs-one = { $name }のマスで、1回は押す必要があります。
reason-claimed = { $name }の1回は、そこで使われます。
reason-link = { $parity ->
    [odd] { $name }の2マスは逆です。
   *[even] { $name }の2マスは同じです。
}
reason-ends = { $parity ->
    [odd] { $name }は両端を含み、両端で合わせて1回です。
   *[even] { $name }は両端を含み、両端は2回か0回です。
}
conclusion-both = 丸のついた{ $count }マスを押し、×のマスを除外しましょう。
problem-clue = { $kind ->
    [lock] マス{ $cells }の錠
    [number] マス{ $cells }の数字
    [fog] マス{ $cells }の霧
    [cloud] マス{ $cells }の雲
   *[line] マス[{ $cells }]の線
}
problem-clue-malformed = { $clue }は、盤上のマスを重複なく指す必要があります。マスは0から数えます。
problem-clue-false = 手がかりが誤っています。{ $clue }に合う最短の答えはありません。マスは0から数えます。
problem-chart-size = 夜は{ $cells }マス、線{ $lines }本までです。
problem-clue-unchecked = 未定の部分が多すぎて、確かめられません。{ $clue }で探索を打ち切りました。
flawless-earned = ここではノーミス達成済み
result-not-flawless = 途中に押し間違いかヒントがあったので、ノーミスにはなりません。

## The day side: what each card says next

arrival-title = { $planet }へようこそ
arrival = { $planet ->
    [venus] ここでは望遠鏡を使って、星をひとつだけ変える方法を学びます。
    [earth] ここでは「掃き出し」を学びます。点灯した星の真下を押して、一行ずつ消していく方法です。
    [mars] ここでは掃き出しても星が残ることがあります。残った星から、最初の手を読み取ります。
    [jupiter] ここでは、残った星のひとつひとつに答えがあり、それを足し合わせます。
    [saturn] ここではどの空も答えはひとつ。同じ星を二度押さずに消せば、必ず金メダルです。
    [uranus] ここには左右対称の空が多く、答えの半分から残りが分かります。
    [neptune] ここではどの空にも答えが256通り。長い答えを最短に変える方法を学びます。
   *[pluto] ここでは百の星が十の選択にまとまります。その十を、自分で求めます。
}それはレベル5から。最初の4つは見るだけで解けます。
lesson-odd-cross = この小さな空では、あるマスとその両どなりで点灯している星を数えます。1個か3個なら、点灯・消灯にかかわらずそのマスを押します。そしてまた数えましょう。ある星と両どなりを押すと、順番によらずその星だけが反転するからです。
lesson-crosses = 1回押すと、十字の5つの星が反転します。すべて点灯した十字を探し、その中心を押しましょう。
lesson-edges = 縁では十字が欠けます。辺なら4つ、角なら3つです。いちばん上の点灯した星から始め、それを含む形を探して中心を押しましょう。
lesson-overlaps = 十字が重なった星は2回反転して消えています。いちばん上の点灯した星を含む十字のうち、消えた星が最も少ないものを押すと、次の十字が見えてきます。手数が尽きたら戻して{ $undo }、次の候補を試しましょう。
lesson-try-another = 最短手数を使い切りました。どれかの十字が違っていたようです。戻す{ $undo }のは自由なので、別の十字を試しましょう。
lesson-open-recipes = ここでは十字が重なりすぎて読めません。でも、どの星にも「レシピ」があります。その星だけを変える押し方です。望遠鏡{ $telescope }で見てみましょう。
lesson-pick-recipes = 点灯している星のレシピだけを、すべて選びましょう。盤に紫のメモ（押す場所の印）がつきます。同じマスに2回つくと、2回押したときと同じく打ち消し合います。
lesson-trial-sweep = { $topic ->
    [RowsAdd] 掃き出しの結果は最上段で決まり、ここではどの結果にも答えがあります。
    [OneSolution] この空の答えはひとつ。掃き出しで消せる最上段も、ひと通りだけです。
    [Symmetry] この空は左右対称です。ただひとつの答えも対称です。そうでなければ、鏡像がふたつ目の答えになってしまいます。
    [TenEquations] 最上段より下に選択の余地はないので、百の未知数は実は十です。
   *[TopRow] 掃き出しは最上段を押しません。でも、この空では最上段を押す必要があります。
}最上段のどこを押すか知るために、まず試しに一行ずつ下まで掃きましょう（{ $sweep }）。この手はあとで取り消します。
lesson-mark-arrows = まだ押さずに、矢印のマスにメモ（{ $mark }）をつけましょう。メモは手数に入りません。そこを押して下まで掃くと、残った星だけが反転します。
lesson-mirror-arrows = 矢印は最上段の左半分だけです。それぞれにメモ（{ $mark }）をつけ、左端からと同じだけ右端から離れたマスにもつけましょう。
lesson-pick-rows = 最下段の各マスが方程式で、表の各行がそのひとつだけを解きます。点灯した星の行だけをすべて選びましょう。最上段でメモが足され、ふたつずつ打ち消されます。
lesson-go-back = { $marks ->
    [0] ここまでの手があると金メダルに届きません。最初からやり直しましょう{ $restart }。損はありません。
   *[other] このまま続けると同じマスを二度押すことになり、打ち消し合うのに手数は増えます。やり直せば{ $restart }、むだがなくなります。メモは残ります。
}
lesson-press-arrows = 点灯しているのは最下段だけなので、試し掃きは不要です。矢印のあるマスを押しましょう。
lesson-sweep-clears = { $moves ->
    [0] この空では最上段を押す必要がありません。
   *[other] 最上段は正解です。掃き残すはずの星を打ち消してくれます。
}{ $by ->
    [hand] 点灯した星の下を一行ずつ押していけば、何も残りません。
   *[key] 一行ずつ下まで掃けば（{ $sweep }）、何も残りません。
}
lesson-erase-marks = このメモでは金メダルに届きません。消して、つけ直しましょう。
lesson-sweep-is-long = この空を掃き出すと{ $moves }手ですが、もっと短い道があります。「静かなパターン」は何も変えない押し方の組で、答えに足すと別の答えになります。望遠鏡{ $telescope }を開き、まず掃き出しをメモしましょう。
lesson-lay-patterns = この{ $count }個のメモで空は消えます。パターンを重ねると、メモが増えたり消えたりします。増えるより多く消えるものを重ねましょう。なければ、どれかを重ねてから見直します。もう一度押せば外せます。
idea-odd-crosses = いま、押すと奇数個の点灯した星を反転させるマスは{ $count }個です。
idea-sweep-is-long = ここから掃くと{ $moves }手ですが、{ $fewest }手で足ります。短い道は最上段を押します。
hint-astray = このままでは金メダルに届きません。{ $count }ステップ前なら届きました。
undo-to-gold = そこまで戻す
hint-dismiss = ヒントを閉じる
review-advice = 次は、{ $way ->
    [chart] 手がかりで確かめたマスだけを押し、間違えたら押し直さずに戻しましょう。
    [matrix] 押す前に、自由な未知数を両方の値で試しましょう。
    [undo] うまくいかない手は戻しましょう。戻すのは自由ですが、押し直すと手数に入ります。
    [recipes] 先に望遠鏡でレシピをすべて重ね、残ったメモだけを押しましょう。
    [quiet] 掃き出しをメモし、静かなパターンで短くしてから押しましょう。ふたつ重ねることもあります。
    [sweep] ほかを押さず、最初の一手から掃き出しましょう。
    [order] 押す星をメモして、次に押せるメモの星が残るか確かめてから押しましょう。
    [counting] 次は、動かす前に合計の回数を考え、必要がなければ逆へ動かさないようにしましょう。
   *[table] 試しに掃いて、表が示す最上段をメモし、やり直してそこから押しましょう。
}
telescope-pick = 各行が、掃き残した星をひとつ打ち消します。行を選ぶと、最上段にメモされます。
numbers-path = Mは星一列ぶんの{ $side }×{ $side }行列で、となり合うふたつの位置が1です。Iは対角線だけが1の行列です。
counting-field = これらの多項式の根は、たいてい0でも1でもありません。実数にiを加えて広げるように、{"{"}0, 1{"}"}も、根をすべて含む大きな体に広げられます。以下の根はその中の数です。Mの固有値とは、0でないvについてMv = λvとなる数λです。
charts-how = 中央の星に届くマスは5つです。好きに押して、見ている人に何が分かるか確かめましょう。
charts-light = 中央は{ $value }。分かるのは奇数か偶数かだけで、{ $all }通りのうち{ $ways }通りが残ります。
charts-number = そこに数字があれば{ $count }です。残るのは{ $ways ->
    [1] 1通りだけで、5マスすべてが決まります。
   *[other] 下で色のついた{ $ways }通りです。
}
charts-linear = 光は1 + 1 = 0の方程式なので、2回ずつの押しを忘れます。数字はふつうの整数の方程式です。押す回数は0より小さくならないので、数字ひとつで多くのマスが一度に決まることがあります。光にはそれができません。
charts-hard = その力には代償があります。光だけなら消去法ですぐ解けますが、最短手数も「数」の条件です。任意の配線でk手以内の答えがあるかという問題はNP完全で（Berlekamp、McEliece、van Tilborg、1978年）、速い解法は知られていません。夜の問題は答えから出発し、どの一歩も手がかり三つ以内で進めるように作るので、この難しさを避けられます。
either-way = { $first }か{ $second }

## Switches, dials and other goals

stamp = スタンプ
lettered-switch = スイッチ{ $name }
the-switches = スイッチ
switch-changes = 「{ $cells }」が変化
cell-goal = 目標：{ $value }
cell-lamp = ランプ{ $number }
goal-is-same = 目標：すべての星を同じ色に（何色でも）
goal-is-picture = 目標：この絵のとおり
goal-same = すべて同じ
goal-picture = 絵
lamp-refuses = その星はただのランプです。それを変えるスイッチを押しましょう。
review-alike-text = 緑の形を押すとすべての星が同じだけ進むので、色はそろったままです。輪の手に重ねると、{ $count }手短くなります。
idea-gears = 届く手が少ない星から考えましょう。最短であと{ $presses }手、押す場所は{ $different }か所です。
chart-meaningless = 手がかりは、順番が自由で、目標がひとつで、色が1つずつ進むルールのためのものです。このルールでは作れません。
switch-count = { $count ->
   *[other] スイッチ{ $count }個
}
level-method = { $id ->
    [engine-room-1] ここの星はただのランプです。動かすのは下のスイッチで、それぞれに変わる星が描かれています。点灯している形と同じものを探しましょう。
    [engine-room-2] 最初の星に届くスイッチはひとつだけなので、押すかどうかが決まります。次は、残りのスイッチがひとつになった星を探しましょう。
    [engine-room-3] 行と列のそれぞれにスイッチがあります。7つ全部を押すと元に戻るので、ある解で押さないスイッチを集めても解になります。少ないほうを選びましょう。
    [engine-room-4] 目標は絵です。隅に小さな星があるマスは、最後に点灯させます。目標と違うマスだけを見て、十字を読み取りましょう。
    [engine-room-5] これはダイヤルです。押すと自分は1つ、矢印の先は2つ進みます。どの矢印にも指されていないダイヤルから始めましょう。
    [engine-room-6] −1の矢印は、先のダイヤルを逆に回します。矢印の順に、そのダイヤルを指すものをすべて済ませてから合わせましょう。
    [engine-room-7] 4つがそろえば何色でもかまいません。色ごとに最初のダイヤルから最後までの手数を数え、いちばん少ないものを選びましょう。
    [engine-room-8] スイッチ、進む量、絵が一度に出てきます。丸の中の数字がその星の目標です。これまでどおり、届くスイッチがひとつだけの星から始めましょう。
    [lit-only-1] 明るいマスが、いま押せる星です。最後の一手はいつも十字をまるごと消すので、その形を探しましょう。
    [lit-only-2] 押す星をメモしましょう。問題はその順番です。押すと隣のメモの星も反転するので、次の星が点灯するように押します。
    [lit-only-3] ここではメモの星だけでは足りません。消えたメモの星の隣を押して火を借り、その星がまた点灯したらもう一度押して返します。
    [lit-only-4] 借りた星には2手かかり、隣の星で点灯し直すまで返せません。借りる前に、その隣を決めておきましょう。
    [lit-only-5] ここでは借りずに解けます。点灯したメモの星は隣のメモを偶数個押したあとに、消えた星は奇数個押したあとに押します。
    [lit-only-6] この空は4手で消せますが、押せる順番がありません。別の6つの星でも同じ結果になり、借りる必要もありません。それをメモしましょう。
    [lit-only-7] 終わりからも考えましょう。十字がすべて点灯して最後になれるのはどの星でしょう。その前は？
    [lit-only-8] 星をふたつ借ります。消えているメモまで光を運び、帰り道で借りた星を返しましょう。
    [toggle-1] 明るいマスが、いま押せる星です。押す星をメモしましょう。問題はその順番で、最初と最後は点灯した星です。
    [toggle-2] 押す星をメモして、一手先を見ましょう。点灯した星を押したら、次に押す消えたメモの星が必要です。逆も同じです。
    [toggle-3] この空は3手で消せますが、交互には押せません。別の5つの星でも同じ結果になります。それをメモしましょう。
    [toggle-4] 押せるメモの星がないときは、メモのない星を借ります。あとで、状態が合う番にもう一度押しましょう。
    [toggle-5] 両端から考えましょう。最後の一手は十字をまるごと消し、そのひとつ前の手は自分の星を点灯させます。
    [toggle-6] 点灯した星を押す回数は、消えた星よりちょうど1回多くなります。そのため、ここでは短い解はどの順番でも使えません。
    [toggle-7] 隣にメモがないメモの星は、状態が変わりません。ほかに押せる星がない番のために取っておきましょう。
    [locks-1] 板1は板2を連れて動きますが、板1を動かすものはほかにありません。まず板1を合わせましょう。
    [locks-2] 逆向きに動く板もあります。ほかから動かされない板から始め、つながりをたどりましょう。
    [locks-3] 端にある板は、さらに押す手をすべて止めます。先に余地を作りましょう。
    [locks-4] 一度には動かしきれない板もあります。合計を数え、何回かに分けましょう。
    [locks-5] どの板もほかの板から動かされます。組み合わせると1枚だけが動く手を探しましょう。
    [locks-6] すでに合っている板も、あとでずらされる分だけ動かす必要があるかもしれません。
    [locks-7] 合計の回数だけでは、どの順番でも端にぶつかります。1枚をいったん逆へ動かす必要があります。
    [locks-8] 総仕上げです。動かす前にすべての合計を数え、板を端に寄せないようにしましょう。
   *[toggle-8] うまくいく順番はわずかです。押す前に点灯と消灯のメモを数え、どちらかが尽きたらすぐ戻しましょう。
}

## Where order matters

order = 順番
any-order = 自由
order-does-not-fit = 「点灯のみ」と「交互」には、2色、消灯の目標、スイッチなし、{ $limit }個以下の星が必要です。
press-lit-next = 次は点灯した星
press-dark-next = 次は消えた星
dark-refuses = その星は消えています。いまは点灯した星を押す番です。
lit-refuses = その星は点灯しています。いまは消えた星を押す番です。
dead-end = 行き止まりです。ここからは、どう押してもクリアできません。
idea-search-gave-up = ここから先の道が見つかる前に、探索を打ち切りました。道はまだあるかもしれません。
idea-other-solution = 手がかりとは別の答えを進んでいます。ここから、あと{ $presses }手です。
undo-dead-end = 最後の一手を戻す
mark-unordered = 押す星をメモする
cell-turns = { $turns }手目
cell-not-now = いまは押せない
reason-first-of = ここから{ $count }手の最短の順番の、最初の一手です。
review-your-order = あなたの順番
review-order-yours = { $turn }手目の赤い星を押すまでは、金メダルに届きました。そのあとは、どの順番でも長くなります。
review-order-shortest = この順番は途中まであなたと同じで、{ $turn }手目に緑の星を押します。
undecided = クリアできる順番も、それがないという証明も見つかりませんでした。
answer-list-in-order = この順番で押して、印をつけましょう。
answer-count = 順番が自由なら解けますが、交互には解けません。どう解いても、消えた星を押す回数から点灯した星を押す回数を引くと、4で割った余りは{ $possible }です。「交互」は点灯した星で始まり終わるので、余りは3でなければなりません。
answer-no-order = 順番が自由なら解けますが、このルールで許される順番では消せません。
idea-order = { $pairs ->
    [0] ここからの最短は{ $presses }手で、同じ星は二度押しません。次の手が残るように押しましょう。
   *[other] ここからの最短は{ $presses }手です。星を{ $pairs }回借り、そのたびに2手増えます。
}
order-rule = { $only ->
    [lit] 押せるのは点灯した星だけです。
   *[alternate] 点灯した星から始めて、点灯した星と消えた星を交互に押します。
}

## The Workshop's gallery, tools and exports

gallery = 見本
gallery-how = 作りたいものにいちばん近いパズルを選んでください。ルールはあとから変えられます。
tool-goal = 目標
tool-switches = スイッチ
tool-places = 移動
tool-goal-how = タップかドラッグで、最後にあるべき形を描きます。
tool-switches-how = 幅を1列のランプの数に合わせ、いま点いているとおりに星をタップします。次に、スイッチをひとつずつ記録します。
tool-stamp-how = 輪が押す星です。押すと変わる場所をタップします。
tool-places-how = 星をドラッグするか、選んでから矢印キーで動かします。
star-place = { $star }、横{ $x }、縦{ $y }
add-switch = スイッチを追加して記録
remove-switch = 取り除く
record-press = { $press }を記録
record-how = 元のゲームで{ $press }を1回だけ動かし、その結果と同じになるように星をタップしてください。
record-done = 完了
record-put-back = 完了（元に戻した）
record-endings = 「完了」はこの状態から続けます。元のゲームを動かす前に戻したときは、もう一方を選んでください。
switch-name = スイッチの名前
switch-name-refused = 名前は文字で始め、ほかと重ならない{ $limit }字以内にします。コロンとセミコロンは使えません。
stars-pressable = 星も押せる
answer-record-first = スイッチを記録すると、解けるようになりしだいここに答えが出ます。
answer-not-yet = まだ解けません
answer-more-switches = いまあるスイッチだけでは解けません。ほかにもあれば記録してください。
answer-any-color = どの色にそろえる場合も同じです。
draft-is-impossible = 注意：この下書きはクリアできません。保存はできますが、遊べません。
replace-level = 下書きで置きかえる
deleted = 「{ $name }」を削除しました。
replaced = 「{ $name }」を置きかえました。
export = 書き出し
export-save = ファイルに保存…
export-copy = テキストをコピー
export-copied = テキストをコピーしました。
not-copied = ブラウザーがコピーを許可しませんでした。ファイルとして保存できます。
export-too-large = ワークシートは、{ $cells }マス以下のパズル{ $puzzles }問までです。
generate = 自動で作る
generate-how = このルールで、それぞれ違うパズルを作ります。初めは下書きと同じルールで、ここで変えても下書きは変わりません。
generate-count = 問題の数
generate-exact = 最小手数を決める
generate-into = 保存先
a-new-pack = 新しいパック
generate-under-way = パズルを作っています…
generate-stopped = 止めました。何も保存していません。
symmetry = 対称性
grade-name = 雲・一度に{ $grade }つ
seed = シード：同じものを作り直すための数
warning-full-circle = 配線の { $press } はマス{ $cell } を一周させるので、何も変わりません。
problem-both = { $first } と { $second } は同時に指定できません。
problem-target = 目標の形が盤面と違います。
problem-switches = スイッチは{ $limit }個までです。
problem-not-a-switch = { $line }行目の「{ $text }」は、(0,2) のようなスイッチの形ではありません。
problem-no-such-light = { $line }行目にライト{ $light }がありますが、番号は0から{ $last }までです。
problem-several-lines = 1行に1問ずつ、複数のパズルがあります。ひとつずつ読みこんでください。
problem-too-many-presses = この盤面で{ $most }手より多くかかるものはありません。
problem-indivisible = この対称性では、最小手数はいつも{ $set }の倍数です。
problem-not-found = そのような盤面は見つかりませんでした。もう一度試すか、条件をゆるめてください。
problem-unprovable = 解が多すぎて、最小手数をすぐには証明できません。
problem-no-symmetry = 立方体、グラフ、配線、スタンプ、絵の目標、対称でない穴には、対称性を指定できません。
problem-nothing-changes = どこを押しても、この盤面は変わりません。
problem-grade-colors = 手がかりを一度に3つ使えるのは2色のときだけです。
problem-no-chart = 手がかりを一度に{ $grade }つ使う夜は見つかりませんでした。盤を大きくするか、数を減らしてください。
problem-too-few = 違うパズルはそれほど多くありません。見つかったのは{ $found }問です。
generate-go = { $count ->
   *[other] { $count }問作る
}
switches-enough = { $count ->
   *[other] 記録した{ $count }個のスイッチで、もう解けます。
}
switches-not-enough = { $count ->
   *[other] 記録した{ $count }個のスイッチでは、まだ解けません。
}
symmetry-name = { $symmetry ->
    [mirror] 左右対称
    [turn] 点対称
    [both] 両方
   *[none] なし
}
export-form = { $form ->
    [pack] パック
    [worksheet] ワークシート
    [key] 解答
    [matrix] 行列A（CSV）
    [kernel] 核の基底（CSV）
   *[json] 両方（JSON）
}
preset-name = { $preset ->
    [levers] レバーとランプ
    [door-3] 扉 3×3
    [door-4] 扉 4×4
    [door-5] 扉 5×5
    [cubes] キューブや像
    [ring] 輪
    [merlin] マーリン
    [arrows] 矢印
    [row-and-column] 行と列
    [lockbox] 鍵の箱
    [light-box] ライトボックス
    [xl-25] XL-25
    [xl-25-knight] XL-25 ナイト
    [lock] 錠前
   *[blank] ライツアウト
}
preset-how = { $preset ->
    [levers] レバーを試して、結果を描きます。
    [door-3] 十字が反転。すべて点灯させます。
    [door-4] 十字が反転。すべて点灯させます。
    [door-5] 十字が反転。すべて点灯させます。
    [cubes] 隣も一緒に回ります。向きをそろえます。
    [ring] 両隣も反転。すべて点灯させます。
    [merlin] 魔方陣：中央以外を点灯させます。
    [arrows] 3×3が回ります。すべて上向きにそろえます。
    [row-and-column] 行と列がまるごと反転します。
    [lockbox] 3種類の記号をすべてそろえます。
    [light-box] 電球25個と、記録するスイッチ8個。
    [xl-25] 5×5のおもちゃ。すべて点灯させます。
    [xl-25-knight] 同じ盤で、ナイトの動きです。
    [lock] 端で止まる板を、すべて中央にそろえます。
   *[blank] 空の5×5。ルールは自由に変えられます。
}

## Worksheets

sheet-rule = { $rule ->
    [hollow] 押すと辺で接するマスが変わり、押したマスは変わりません。
    [diagonal] 押したマスと、ななめ隣のマスが変わります。
    [knight] 押したマスと、ナイトの動きで届くマスが変わります。
    [king] 押したマスと、まわりの8マスが変わります。
    [rook] 押したマスの行と列がすべて変わります。
   *[plus] 押したマスと、辺で接するマスが変わります。
}
sheet-edges = { $shape ->
    [torus] 端は反対側につながっています。
   *[cube] 盤面は立方体の展開図です。
}
sheet-answers = { $name }：解答
sheet-colors = 特に書かれていなければ1ずつ進み、{ $last }の次は0（消灯）です。
sheet-stamp = 押したマスを中心に、次の数が足されます：{ $stamp }
sheet-wiring = それぞれの手と、変わるマス：
sheet-chart = ×は押しません。?は隠れた星です。マスの中の数はそこに届く手の数、ほかの数はその線上の手の数です。
sheet-key = 輪のマスを押します。
sheet-key-in-order = 輪のマスを番号の順に押します。

## Other games' puzzles

solve-one = ほかのゲームのパズルを解く
solve-one-note = ライト、像、ダイヤル、レバー、錠前、スクリーンショット。
make-one = パズルを作る
make-one-note = 描いて、手がかりをつけて、共有や印刷ができます。
solve = 解く
solve-kind = どんな見た目ですか？
solve-yours = いまの状態は？
solve-answer = 手順 { $number } / { $count }
rows = 行の数
positions = 目盛りの数
directions = 向きの数
goal-pattern = 決まった形
what-a-press-does = 押すと動くもの
more-choices = そのほかの設定
start-over = 最初から
turned-by-hand = 直接回すこともできる
try = 試す
try-it = ゲームで試しましょう
try-it-how = そのあと、ゲームと同じ状態にしてください。
try-press = { $press }をゲームで試す
table-cell = { $press }で{ $place }が動く量：{ $amount }
next-step = 次へ
previous-step = 前の手順
then-it-looks = するとこうなります。
mine-looks-different = 自分のは違う
go-on-from-here = ここから続ける
press-differed = 動き方が入力と違った
all-steps = すべての手順（{ $count }手）
check-what-i-entered = 入力を見直す
no-way = この入力のままでは解けません。
check-everything = ゲームのパズルはたいてい解けます。いまの状態、押すと動くもの、目標を確かめてください。
already-solved = もう解けています。
check-the-goal = ゲームで解けたことにならないときは、目標を確かめてください。
answer-stops = 端で止まるため、解けません。
ends-as-goal = これで目標の形になります。
ends-in-middle = これですべての板が中央にそろいます。
ends-facing = これですべて{ $state }を向きます。
ends-on = これですべて{ $state }にそろいます。
goal-is-alike = 目標：すべて同じ
goal-is-middle = 目標：すべての板を中央に
goal-is-state = すべての目標：{ $state }
state-cycle = 順番：{ $states }
state-names = 状態の名前
state-names-how = N,E,S,Wのように、回る順に2〜10個書きます。
both-ways = 逆にも回せる
stops = 端で止まる
stops-do-not-fit = 端で止まるルールは{ $limit }マスまでです。
lock-of = { $count }枚の錠前
more-rules = 形、ルール、目標
share-and-print = 共有、保存、印刷
show-answer = 押す場所を見る
tool-answer = 答え
tool-answer-how = 押した輪に印をつけましょう。盤面を変えるには「星」を選びます。
answer-after-recording = 記録が終わると答えが出ます。
record-nothing = 何も変わらなかった
paste = 貼りつけ
nothing-pasted = 貼りつけられませんでした。もう一度コピーして、クリップボードの読み取りを許可してください。
export-medium = 形式
problem-states = 状態の名前が正しくないか、目標がその中にありません。
problem-not-a-state = { $line }行目に「{ $word }」がありますが、状態は{ $states }です。
warning-from-zero = 位置は0から{ $last }として読みました。
sheet-rules = マスを押すと、ルールに書かれたマスが変わります。できるだけ少ない手数で、すべてのマスを目標の状態にしましょう。
sheet-hidden = 見えない
sheet-press = 押す
sheet-stops = それぞれ{ $first }から{ $last }まで動き、端をこえる手は打てません。
cell-backward = 逆向き
say-states = { $states }。{ $moves }手。
just-this = { $text }
backward-refuses = 逆には回せません。
stop-refuses = それでは{ $place }が端をこえてしまいます。
both-ways-how = 逆向きにも1手で回せます（{ $backward }）。
stops-how = 一周はしません。どれかが最初か最後の状態をこえる手は打てません。
idea-totals = ここから{ $moves }手です。ほかから動かされにくいものから順に、合計でどれだけ動かすかを考え、そのあと順番を探しましょう。
hint-totals = ラベルは、合計でどれだけ動かすかを示します。
reason-moves-itself = この中に{ $place }を動かすものはほかにないので、自分で{ $count }だけ動く必要があります。
reason-sole-mover = この中で{ $place }を動かすのは{ $mover }だけなので、その回数は{ $count }に決まります。
reason-all-linked = どれも複数から動かされます。組み合わせると1つだけが動く手を探しましょう。
reason-detour = これは遠回りで、あとで戻します。こうしないと端にぶつかるか、手数が減りません。
reason-makes-room = { $stopped }が端にあるため、{ $blocked }はまだ動かせません。これでその余地ができます。
reason-all-at-once = 必要な分はこれで全部で、端にもぶつかりません。
reason-until-stop = 合計{ $total }回必要ですが、いまは{ $stopped }が端に着くまでしか動かせません。
reason-leaves-room = 合計{ $total }回必要です。ほかの余地を残すため、残りはあとにします。
review-lost-gold = { $turn }手目の前までは金に届きました。その手はこれです。
all-steps-shortest = すべての手順（最短の{ $count }手）
times = { $count }回
step-plate = { $way ->
    [backward] 板{ $name }を左へ{ $times }動かします。
   *[forward] 板{ $name }を右へ{ $times }動かします。
    }
step-statue = { $way ->
    [backward] 像{ $name }を逆向きに{ $times }まわします。
   *[forward] 像{ $name }を{ $times }たたきます。
    }
step-dial = { $way ->
    [backward] ダイヤル{ $name }を逆向きに{ $times }まわします。
   *[forward] ダイヤル{ $name }を{ $times }まわします。
    }
step-lever = { $way ->
    [backward] レバー{ $name }を逆向きに{ $times }引きます。
   *[forward] レバー{ $name }を{ $times }引きます。
    }
step-cell = { $way ->
    [backward] { $place }を逆向きに{ $times }押します。
   *[forward] { $place }を{ $times }押します。
    }
numbered-part = { $part ->
    [plate] 板{ $number }
    [statue] 像{ $number }
   *[dial] ダイヤル{ $number }
    }
heading = { $name ->
    [N] 北
    [NE] 北東
    [E] 東
    [SE] 南東
    [S] 南
    [SW] 南西
    [W] 西
    [NW] 北西
   *[other] { $name }
    }
ends-lit = { $value ->
    [0] これですべて消えます。
   *[other] これですべて点灯します。
    }
sheet-both-ways = { $look ->
    [plate] 板を右へ動かすと増え、左へ動かすと減ります。どちらも1手です。
   *[other] 逆向きにも1手で押せます。
    }
kind-name = { $kind ->
    [grid] ライトの盤
    [statues] 像
    [dials] ダイヤル
    [levers] レバー
   *[lock] 錠前
    }
kind-note = { $kind ->
    [grid] 押すと周りも変わります。
    [statues] たたくとほかの像も回ります。
    [dials] 数字が連動して回ります。
    [levers] ランプのいくつかを切りかえます。
   *[lock] 板が連動して左右に動きます。
    }
kind-count = { $kind ->
    [grid] 列の数
    [statues] 像の数
    [dials] ダイヤルの数
    [levers] ランプの数
   *[lock] 板の数
    }
enter-how = { $kind ->
    [statues] 像をタップすると回ります。向いている側をタップしてもかまいません。
    [dials] ダイヤルをタップすると回ります。指している数字をタップしてもかまいません。
    [lock] 板を動かすか、ピンが入っている穴をタップします。
   *[other] ゲームと同じになるように、ライトをタップします。
    }
table-how = { $kind ->
    [lock] その行の板を右へ動かすと、ほかの板はどちらへ動きますか？ タップで変えられます。
    [levers] 行がレバーです。切りかわるランプをタップします。
    [statues] 行がたたく像です。それぞれの像が時計回りにいくつ回るかをタップで決めます。
   *[other] 行が回すダイヤルです。それぞれがいくつ進むかをタップで決めます。
    }
plates-how = { $input ->
    [touch] 金色の穴をピンに合わせます。板の上の印は、右へ動かしたときにほかの板が動く向きです。
   *[keys] クリック、ドラッグ、矢印キーで、金色の穴をピンに合わせます。板の上の印は、右へ動かしたときにほかの板が動く向きです。
    }

## Pictures

kind-picture = スクリーンショットや写真
kind-picture-note = 盤面を自動で読み取ります。
picture-how = 盤面の画像を貼りつけるか、ドロップするか、選んでください。スマートフォンでは撮影もできます。
picture-stays-here = 画像はこの端末の外に出ず、保存もされません。
choose-photo = 画像を選ぶ
another-photo = 別の画像
picture-damaged = 画像が壊れているか、PNG、JPEG、WebPではありません。
picture-too-large = 画像は{ $megapixels }メガピクセル、{ $mebibytes } MiBまでです。
tap-a-lit-cell = 点灯したマスをタップ
tap-the-goal = 目標の状態のマスをタップ
tap-the-next = 次の状態をタップ（{ $number } / { $count }）
that-one-is-named = そのマスは、すでにタップしたものと同じに見えます。
state-count = 状態の数
fix-the-grid = 格子がずれている
check-the-reading = 読み取りを確かめる
no-board-found = 盤面が見つかりません。四隅を盤面に合わせ、列と行の数を決めてください。
drag-the-corners = 四隅を盤面の角に合わせ、列と行の数を決めてください。
grid-in-doubt = 盤面の端がはっきりしません。四隅と、列と行の数を確かめてください。
check-how = 読みまちがえたマスをタップするか、角をドラッグします。
cells-in-doubt = 不確かなマスが{ $count }個あります。角の印と見比べて、ちがえばタップしてください。
cell-in-doubt = 不確か
name-again = 状態を選び直す
picture-no-way = この読み取りのままでは解けません。読み取り、目標、押すと動くものを確かめてください。
open-in-editor = エディターで開く
reason-makes-own-room = これで{ $blocked }が端から離れ、必要な向きに動かせるようになります。
naming-how = { $count ->
    [2] 同じ見た目のマスには同じ文字がつきます。どちらが点灯かを教えてください。
   *[other] 各状態のマスを1つずつタップします。まず目標、次に、押すと変わる順です。
    }
grid-corner = { $corner ->
    [0] 左上の角
    [1] 右上の角
    [2] 右下の角
   *[3] 左下の角
    }
if-it-is-jammed = 動かないときは、反対向きに動かしてください。どちらにも動かなければ、先にほかの板を試します。
no-cell-in-that-state = その状態のマスはない
first-wrong-cross-title = そこではありません
first-wrong-cross = 赤いマスを除外しましたが、そこは押す必要があります。まず戻しましょう（減点されません）。「除外」がオンなら、押す前にオフにしましょう。
example-press = この例では、色のついた{ $count }マスを押します。
example-rule-out = この例では、色のついた{ $count }マスを除外します。
