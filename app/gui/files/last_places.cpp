#include "app/gui/files/last_places.h"

#include "editor/document/sokoban_document.h"
#include "editor/widgets/settings.h"

namespace gridwright {
namespace {

void setLastPlace(const QString& place, int level, ModeId mode)
{
    constexpr int mostPlaces = 200;
    QVariantList places = settings::lastPlaces.value();
    places.removeIf([&](const QVariant& entry) { return entry.toList().value(0) == place; });
    places.prepend(QVariant(QVariantList{place, level, static_cast<int>(mode)}));
    settings::lastPlaces.set(places.mid(0, mostPlaces));
}

} // namespace

void followLastPlace(Page& page, const QString& place)
{
    auto* levels = qobject_cast<SokobanDocument*>(&page.document());
    const auto placeNow = [&page, place] {
        return page.document().path().isEmpty() ? place : page.document().path();
    };
    for (const QVariant& entry : settings::lastPlaces.value()) {
        const QVariantList parts = entry.toList();
        if (parts.value(0) != placeNow() ||
            page.document().isModified()) // Recovered work knows its own level.
            continue;
        if (levels)
            levels->setCurrentIndex(parts.value(1).toInt());
        page.setMode(
            static_cast<ModeId>(std::clamp(parts.value(2).toInt(), 0, static_cast<int>(ModeId::Play))));
    }
    const auto note = [&page, levels, placeNow] {
        if (placeNow().isEmpty())
            return;
        const int level = levels ? levels->currentIndex() : 0;
        setLastPlace(placeNow(), level, page.modeId());
        if (levels && page.modeId() == ModeId::Play)
            settings::lastGame.set({placeNow(), level});
    };
    QObject::connect(&page, &Page::controlsChanged, &page, note);
    QObject::connect(&page.document(), &Document::saved, &page, note);
    if (levels)
        QObject::connect(levels, &SokobanDocument::currentLevelChanged, &page, note);
    if (page.modeId() == ModeId::Play)
        note();
}

std::optional<LastGame> lastGame()
{
    const QVariantList parts = settings::lastGame.value();
    return parts.size() == 2
               ? std::optional(LastGame{parts[0].toString(), std::clamp(parts[1].toInt(), 0, 1'000'000'000)})
               : std::nullopt;
}

void returnToLastGame()
{
    if (const auto game = lastGame())
        setLastPlace(game->place, game->level, ModeId::Play);
}

} // namespace gridwright
