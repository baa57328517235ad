"""The genre and title of a JUMAN noun, in the names that the standard word tables use."""

from juman import Entry, note

Sense = tuple[str, str]

CATEGORIES = {
    "人": "人", "動物": "動物", "植物": "植物", "植物-部位": "植物", "動物-部位": "体", "人工物-食べ物": "食べ物",
    "人工物-衣類": "服", "人工物-乗り物": "乗り物", "人工物-金銭": "お金", "人工物-その他": "道具", "場所-施設": "場所",
    "場所-施設部位": "場所", "場所-その他": "場所", "場所-自然": "自然", "自然物": "自然", "色": "色", "時間": "時",
    "組織・団体": "組織",
}
# The other domains, such as the household and the arts, are too wide to be a topic.
DOMAINS = {"料理・食事": "料理", "健康・医学": "健康", "教育・学習": "勉強", "スポーツ": "スポーツ", "ビジネス": "仕事",
           "レクリエーション": "おでかけ"}
# By how the name of what it is a kind of ends. The longest ending counts.
KINDS: dict[Sense, str] = {
    ("食べ物", "料理"): "料理 食品 食べ物 麺 麺類 パン ソース スープ 調味料 チーズ ラーメン 丼 寿司 パスタ 漬物 食材 グルメ 香辛料",
    ("お菓子", "おやつ"): "菓子 ケーキ デザート アイスクリーム チョコレート スナック キャンディ",
    ("飲み物", ""): "飲料 飲み物 飲料水 茶 コーヒー ジュース",
    ("お酒", "飲み会"): "酒 カクテル リキュール ワイン ビール ウイスキー 焼酎",
    ("果物", ""): "果物 果実 柑橘類", ("野菜", "料理"): "野菜",
    ("鳥", ""): "鳥 鳥類", ("魚", ""): "魚 魚類 鮫", ("虫", ""): "昆虫 蝶 蜘蛛 蜻蛉 甲虫",
    ("動物", "ペット"): "犬種 猫種", ("動物", ""): "動物 哺乳類 亀 蛇 トカゲ 蛙 偶蹄類 食肉類 恐竜 猿 海老 蟹 貝 海豚",
    ("植物", "園芸"): "植物 多年草 一年草 越年草 低木 高木 雑草 水草",
    ("遊び", "ゲーム"): "ゲーム ゲームソフト ゲーム機 ポケモン RPG ゲームシリーズ", ("遊び", ""): "玩具 遊び パズル",
    ("読み物", "読書"): "漫画 漫画作品 小説 ライトノベル 雑誌 絵本",
    ("娯楽", "アニメ"): "アニメ アニメ作品", ("娯楽", "映画"): "映画 映画作品",
    ("娯楽", ""): "番組 ドラマ お笑いコンビ キャラクター",
    ("音楽", "音楽"): "バンド 楽曲 音楽ユニット 音楽グループ アイドルグループ 音楽", ("楽器", "音楽"): "楽器",
    ("人", "音楽"): "歌手 シンガーソングライター ミュージシャン 作曲家 ギタリスト",
    ("人", ""): "俳優 女優 漫画家 タレント 芸人 声優 画家 作家", ("人", "スポーツ"): "選手", ("職業", "仕事"): "職業",
    ("スポーツ", "スポーツ"): "スポーツ 競技 球技 格闘技 武道",
    ("不調", "体調"): "病気 疾患 症状 感染症 疾病 症候群 炎症 腫瘍", ("体", "健康"): "筋肉 器官",
    ("服", "おしゃれ"): "衣服 衣類 服 靴 帽子 ファッションブランド",
    ("乗り物", ""): "自動車 乗用車 車両 列車 オートバイ 鉄道路線", ("道具", ""): "道具 器具",
    ("道具", "パソコン"): "ソフトウエア プログラミング言語 オペレーティングシステム ブラウザ エディタ コンピュータ",
    ("娯楽", "ネット"): "ウェブサイト",
    ("お店", "買い物"): "ショッピングセンター 商業施設 スーパーマーケット 百貨店 店", ("お店", ""): "チェーン",
    ("地名", "旅行"): "都市 首都 州都 島 山 滝 岬 城 神社 寺院 温泉 観光地", ("場所", "おでかけ"): "テーマパーク 遊園地 公園",
    ("行事", "お祭り"): "祭り 祭", ("行事", ""): "行事", ("自然", "宇宙"): "惑星 恒星 星座 衛星",
}
BY_ENDING = {ending: sense for sense, endings in KINDS.items() for ending in endings.split()}


def sense_of(entry: Entry) -> Sense:
    notes = entry.notes
    if kind := note(notes, "Wikipedia上位語").partition("/")[0]:
        return next((BY_ENDING[kind[start:]] for start in range(len(kind)) if kind[start:] in BY_ENDING), ("", ""))
    if place := note(notes, "地名"):
        home = entry.lemma == "日本"
        return ("国", "" if home else "海外") if place.startswith("国") else ("地名", "旅行")
    categories = note(notes, "カテゴリ").split(";")
    domains = note(notes, "ドメイン").split(";")
    category = "人工物-食べ物" if "人工物-食べ物" in categories and categories[0] != "動物" else categories[0]
    # A word of several domains does not say which is meant.
    title = DOMAINS.get(domains[0], "") if len(domains) == 1 else ""
    return CATEGORIES.get(category, ""), title
