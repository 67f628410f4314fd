#include "app/gui/appearance.h"

#include "editor/render/theme.h"
#include "editor/widgets/settings.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QProxyStyle>
#include <QStyleHints>

namespace gridwright {
namespace {

constexpr std::array schemeIds{"system", "light", "dark"};

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint ==
            SH_Slider_AbsoluteSetButtons) // A click on the scrub bar goes there, not a page towards it.
            return Qt::LeftButton;
        if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
            hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette paletteFor(bool isDark)
{
    struct Role {
        QPalette::ColorRole role;
        QRgb light;
        QRgb dark;
    };
    constexpr auto roles = std::to_array<Role>({
        {QPalette::Window, 0xf6f7f9, 0x22262e},
        {QPalette::WindowText, 0x1f2633, 0xe4e8ef},
        {QPalette::Base, 0xffffff, 0x2d323c},
        {QPalette::AlternateBase, 0xe4edfd, 0x2b3c5c},
        {QPalette::Text, 0x1f2633, 0xe4e8ef},
        {QPalette::PlaceholderText, 0x5f6979, 0x9da6b5},
        {QPalette::Button, 0xffffff, 0x333945},
        {QPalette::ButtonText, 0x1f2633, 0xe4e8ef},
        {QPalette::Light, 0xffffff, 0x474f5e},
        {QPalette::Midlight, 0xe7eaef, 0x191c22},
        {QPalette::Mid, 0xd5d9e0, 0x3b4250},
        {QPalette::Dark, 0xb7bec9, 0x535c6d},
        {QPalette::Highlight, 0x2f6fde, 0x3a74d8},
        {QPalette::HighlightedText, 0xffffff, 0xffffff},
        {QPalette::Link, 0x245cc0, 0x86b2ff},
    });
    QPalette palette;
    for (const Role& each : roles)
        palette.setColor(each.role, QColor(isDark ? each.dark : each.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(isDark ? 0x69717f : 0xa9b0bc));
    return palette;
}

// Remembered, because our palette hides the system's from the moment that it is set.
bool& isSystemDark()
{
    static bool isDark = themeFor(QApplication::palette()).isDark;
    return isDark;
}

void apply(ColourScheme scheme)
{
    const bool isDarkByDefault = isSystemDark();
    QApplication::setPalette(
        paletteFor(scheme == ColourScheme::System ? isDarkByDefault : scheme == ColourScheme::Dark));
    // The style sheet reads the palette only when it is set.
    if (QFile sheet(":/style.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

void followSystemScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QApplication::styleHints();
    if (hints->colorScheme() != Qt::ColorScheme::Unknown)
        isSystemDark() = hints->colorScheme() == Qt::ColorScheme::Dark;
    const auto follow = [](Qt::ColorScheme reported) {
        // A desktop may leave its dark scheme by stating no preference, so Unknown counts as light.
        isSystemDark() = reported == Qt::ColorScheme::Dark;
        if (colourScheme() == ColourScheme::System)
            apply(ColourScheme::System);
    };
    // Queued, since Qt signals before it has finished changing its own palettes.
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, qApp, follow, Qt::QueuedConnection);
#endif
}

} // namespace

void setUpAppearance()
{
    QApplication::setStyle(new Style);
    QApplication::setWindowIcon(QIcon(":/art/gridwright.svg"));
    followSystemScheme();
    apply(colourScheme());
}

ColourScheme colourScheme()
{
    const QString stored = settings::colourScheme.value();
    for (const ColourScheme scheme : {ColourScheme::Light, ColourScheme::Dark}) {
        if (stored == schemeIds[static_cast<std::size_t>(scheme)])
            return scheme;
    }
    return ColourScheme::System;
}

void setColourScheme(ColourScheme scheme)
{
    settings::colourScheme.set(schemeIds[static_cast<std::size_t>(scheme)]);
    apply(scheme);
}

} // namespace gridwright
