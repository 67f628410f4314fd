#include "core/import/text/stated_roles.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

// The `stems` may be parts of words, as in languages that have no spaces or many endings.
QRegularExpression anyOf(const QString& words, const QString& stems)
{
    return QRegularExpression("(?<![a-z])(" + words + ")(e?s)?(?![a-z])|" + stems,
                              QRegularExpression::CaseInsensitiveOption);
}

// The ways of saying what a symbol stands for. Each captures the words for its role.
std::vector<QRegularExpression> statementsAbout(const std::string& name, const QString& prose)
{
    const QString bare = QRegularExpression::escape(QString::fromStdString(name));
    const QString symbol = "['\"]?" + bare + "['\"]?";
    const QString phrase = "((?:empty (?=box|crate|goal|target))?+\\p{L}++(?:(?:[ _](?:on|in|at|and)(?: an?| "
                           "the)?[ _]| ?\\+ ?)\\p{L}++)?)";
    const QString verb = " (?:represents?|means|denotes|indicates|marks|stands for) |代表|表示|为|是|は";
    const bool isDigit = name.size() == 1 && std::isdigit(static_cast<unsigned char>(name[0])) != 0;
    const QString link = isDigit ? " ?[=:：-]+>? *| +" : " ?(?:[=:：]| - |->) *";
    // A phrase with a value of its own after it belongs to that one, and a "box with" something is no plain
    // box.
    std::vector<QRegularExpression> patterns{
        QRegularExpression("(?<![\\w.=-])" + symbol + "(?:" + verb + '|' + link + ")(?:is |for |an? |the )*" +
                           phrase + "(?! ?[=:：] ?\\d| with )"),
        QRegularExpression("\\b([A-Z_]+)(?:: \\w+)? *= *" + symbol + "(?=[;,\\n]| +//| +#)"),
        QRegularExpression("#define +(\\w+)[ \\t]+" + symbol + "\\s"),
        QRegularExpression("(?m)^ *(?://|#|\\*) *" + bare + " +" + phrase + " *$")};
    // Names in lower case may be any variables, unless the wall is among them.
    static const QRegularExpression namedWall("(?:\\b(?i:wall)|墙壁?)['\"]? ?[=:：] ?(?:\\d|['\"].['\"])");
    if (prose.contains(namedWall))
        patterns.emplace_back("(?<![\\p{L}_])([\\p{L}_]++)['\"]? ?[=:：] ?" + symbol +
                              "(?![\\w.]| ?[=:：-])");
    return patterns;
}

// The ways in which a program looks for the start or the goal. Each captures the name that it gives the cell.
std::vector<QRegularExpression> searchesFor(const std::string& name)
{
    const QString symbol = "['\"]?" + QRegularExpression::escape(QString::fromStdString(name)) + "['\"]?";
    const QString test = "(?:(?:\\]|cell|char|tile|value|\\bch?) *===? *|case )" + symbol + "\\)?:? *\\{?";
    const QString place =
        "(?:self\\.|this\\.)?(\\w+?)(?<![Tt]ime)(?:[._]?(?i:[xy]|row|col))?(?:, *[\\w.]++)? *= *";
    return {QRegularExpression(test + "\\s*" + place + "(?:[(\\[{]?[a-z]{1,3}\\b)"),
            QRegularExpression(test + " *(?://|#) *(\\w++)(?: point| position| cell)? *\\n"),
            QRegularExpression("\\b" + place +
                               "[\\w.(]{0,30}(?:find|where|locate)\\w*\\((?:\\w+(?:,| ==) *)?" + symbol +
                               "\\)"),
            QRegularExpression("\\b(\\w++) (?:is " + symbol + "(?!\\w|\\.\\d)|\\(" + symbol + "\\)(?!;))")};
}

// "END_ROW = 2" says where the goal is, and not which symbol it has.
bool namesCoordinate(const QString& words)
{
    static const QRegularExpression axis(
        "(?i:_(?:[xyijrc]|row|col|column))$|[a-z](?:[XYIJRC]|Row|Col|Column)$");
    return words.contains(axis);
}

// Empty if the matches name no role, or several.
std::optional<Role> onlyRoleIn(const std::vector<QRegularExpression>& patterns, const QString& prose)
{
    std::optional<Role> stated;
    for (const QRegularExpression& pattern : patterns) {
        for (const auto& match : pattern.globalMatch(prose)) {
            const QString words = match.captured(1);
            const std::optional<Role> role = namesCoordinate(words) ? std::nullopt : roleInWords(words);
            if (role && stated && role != stated)
                return std::nullopt;
            stated = role ? role : stated;
        }
    }
    return stated;
}

} // namespace

std::optional<Role> roleInWords(QString words)
{
    using enum Role;
    static const QRegularExpression wordInName("([a-z])([A-Z])");
    static const auto wall =
        anyOf("wall|obstacle|block|blocked|brick|barrier|pared|parede|muro|mur|wand", "墙|障碍|壁|벽|стен");
    static const auto box = anyOf("box|crate|caja|caixa|caisse|kiste", "箱|상자|박스|ящик|коробк");
    static const auto goal = anyOf("goal|target|exit|end|finish|dock|spot|storage|destination|meta|salida|"
                                   "saída|saida|sortie|objectif|cible|ziel",
                                   "目标|目的|终点|出口|ゴール|목표|목적지|도착|출구|выход|финиш|цель");
    static const auto start =
        anyOf("start|starting|player|entrance|entry|worker|keeper|hero|man|spawn|inicio|"
              "entrada|entrée|entree|jugador|jogador|joueur|départ|spieler",
              "人|玩家|角色|起点|入口|スタート|プレイヤー|시작|출발|입구|플레이어|캐릭터|старт|вход|игрок");
    static const auto floor = anyOf("floor|path|empty|space|open|background|ground|road|grass|passage|free|"
                                    "walkable|camino|caminho|chemin|libre|livre|vide|weg",
                                    "空|路|地板|通道|床|통로|바닥|проход|пуст");
    words.replace(wordInName, "\\1 \\2");
    if (words.contains(box))
        return words.contains(goal) ? BoxOnGoal : Box;
    if (words.contains(start))
        return words.contains(goal) ? PlayerOnGoal : Start;
    if (words.contains(goal))
        return Goal;
    if (words.contains(wall))
        return Wall;
    return words.contains(floor) ? std::optional(Floor) : std::nullopt;
}

std::optional<Role> roleStatedFor(const std::string& name, const QString& prose)
{
    const std::optional<Role> named = roleInWords(QString::fromStdString(name));
    return named || name == " " ? named : onlyRoleIn(statementsAbout(name, prose), prose);
}

std::optional<Role> endSoughtAs(const std::string& name, const QString& prose)
{
    const std::optional<Role> role = onlyRoleIn(searchesFor(name), prose);
    return role == Role::Start || role == Role::Goal ? role : std::nullopt;
}

bool speaksOfSokoban(const QString& prose)
{
    static const QRegularExpression words(
        "sokoban|箱子|倉庫番|box_?(row|col)|(boxes|crates|cargos)\"? *[:=] *\\[",
        QRegularExpression::CaseInsensitiveOption);
    return prose.contains(words);
}

} // namespace gridwright
