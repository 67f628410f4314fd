#include "app/gui/files/encoding_dialog.h"

#include "core/base/error.h"
#include "core/formats/files.h"
#include "editor/widgets/controls.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace gridwright {

namespace {

enum Column : std::uint8_t { Script, Name, Titles };

// Those that show a difference between encodings come first: titles, and then authors and notes.
QString sampleOf(const Content& content)
{
    std::vector<std::string> texts;
    if (const auto* maze = std::get_if<Maze>(&content)) {
        texts = {maze->title, maze->author};
    } else {
        const auto& collection = std::get<Collection>(content);
        std::ranges::transform(collection.levels, std::back_inserter(texts), &Level::title);
        texts.insert(texts.end(), {collection.title, collection.author});
        std::ranges::copy(collection.notes, std::back_inserter(texts));
        for (const Level& level : collection.levels) {
            texts.push_back(level.author);
            std::ranges::copy(level.notes, std::back_inserter(texts));
        }
    }
    std::erase(texts, "");
    const auto isAscii = [](const std::string& text) {
        return std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) > 127; });
    };
    std::vector<std::string> ordered;
    std::ranges::remove_copy_if(texts, std::back_inserter(ordered), isAscii);
    std::ranges::copy_if(texts, std::back_inserter(ordered), isAscii);
    QStringList shown;
    for (const std::string& text : ordered | std::views::take(4))
        shown += QString::fromStdString(text).simplified().left(60);
    return shown.join(" · ");
}

std::optional<QString> titlesIn(const QString& path, const QString& encoding, const std::stop_token& stop)
{
    const auto throwIfCancelled = [&](double /*share*/) {
        if (stop.stop_requested())
            throw Cancelled();
    };
    try {
        const Loaded loaded =
            readFile(path, {.encoding = encoding.toStdString(), .onProgress = throwIfCancelled});
        if (std::ranges::any_of(loaded.warnings, &Warning::isAboutEncoding))
            return std::nullopt;
        return sampleOf(loaded.content);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

EncodingDialog::EncodingDialog(const QString& path, QWidget* parent)
    : QDialog(parent), m_list(new QTreeWidget)
{
    const std::initializer_list<QStringList> encodings{{tr("Western European"), "Windows-1252"},
                                                       {tr("Central European"), "Windows-1250"},
                                                       {tr("Cyrillic"), "Windows-1251"},
                                                       {tr("Cyrillic"), "KOI8-R"},
                                                       {tr("Simplified Chinese"), "GBK"},
                                                       {tr("Traditional Chinese"), "Big5"},
                                                       {tr("Japanese"), "Shift-JIS"},
                                                       {tr("Japanese"), "EUC-JP"},
                                                       {tr("Korean"), "EUC-KR"},
                                                       {tr("Unicode"), "UTF-8"},
                                                       {tr("Unicode"), "UTF-16LE"},
                                                       {tr("Unicode"), "UTF-16BE"}};
    setWindowTitle(tr("Choose Encoding"));
    m_list->setObjectName("encodings");
    m_list->setAccessibleName(tr("Encodings"));
    m_list->setHeaderLabels({tr("Writing"), tr("Encoding"), tr("Titles")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    const int line = fontMetrics().height();
    for (const QStringList& texts : encodings) {
        auto* row = new QTreeWidgetItem(m_list, texts + QStringList("…"));
        row->setSizeHint(Titles, {line, line + 8});
    }
    for (const Column column : {Script, Name}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + line);
    }
    m_list->setMinimumSize(46 * line, (m_list->topLevelItemCount() + 2) * (line + 8));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    addWidgets(*new QVBoxLayout(this), {makeLabel(TR("Click the row in which the titles of “%1” read right.")
                                                      .arg(verbatim(QFileInfo(path).fileName()))),
                                        m_list, buttons});
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (!isVisible()) // Some styles activate on a click too.
            return;
        accept();
        emit chosen(item->text(Name));
    };
    connect(m_list, &QTreeWidget::itemClicked, this, choose);
    connect(m_list, &QTreeWidget::itemActivated, this, choose);
    loadPreviews(path);
}

void EncodingDialog::loadPreviews(const QString& path)
{
    QStringList names;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row)
        names += m_list->topLevelItem(row)->text(Name);
    const auto read = [path, names](const JobContext<Previews>& context) {
        for (int row = 0; row < names.size(); ++row) {
            const auto titles = titlesIn(path, names[row], context.stop);
            context.amend([&](Previews& previews) { previews[row] = titles; });
        }
        return Nothing();
    };
    const auto onProgress = [this](const Previews& previews) {
        for (const auto& [row, titles] : previews) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setText(Titles, titles.value_or(tr("Does not fit this file")));
            for (const Column column : {Script, Name, Titles})
                item->setForeground(column, titles ? palette().text() : palette().placeholderText());
        }
    };
    const auto onFailed = [this](const Message& cause) { layout()->addWidget(makeLabel(cause)); };
    m_previewing.start(read, {onProgress, [](Nothing) {}, onFailed});
}

} // namespace gridwright
