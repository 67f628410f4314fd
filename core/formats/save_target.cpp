#include "core/formats/save_target.h"

#include "core/formats/file_writing.h"
#include "core/formats/files.h"

#include <QDir>

namespace gridwright {

namespace {

// Also through links of either kind.
bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), missing);
}

} // namespace

SaveTarget::SaveTarget(QString path, std::span<const InputFile> inputs)
    : m_path(std::move(path)), m_stamp(FileStamp::of(m_path))
{
    for (const InputFile& input : inputs) {
        if (!isSameFile(input.path, m_path))
            continue;
        m_stamp = input.stamp;
        m_isInput = true;
        requireInputKeptWhole(input.loss);
    }
    requireWritable(m_path);
}

void SaveTarget::requireInputKeptWhole(const Message& loss) const
{
    if (m_isInput && !loss.isEmpty())
        throw Error(
            inFile(m_path, phrase("Files", "Saving over it would lose part of it, so choose another name. "
                                           "The cause: %1")
                               .arg(loss)));
}

bool SaveTarget::hasChanged() const
{
    return m_stamp.isOutdatedBy(m_path);
}

void SaveTarget::write(std::string_view bytes) const
{
    replaceFile(m_path, bytes, [this] {
        if (hasChanged())
            throw ChangedMeanwhile(inFile(
                m_path, phrase("Files", "Another program has changed it meanwhile, so it was left alone.")));
    });
}

QString unusedPathLike(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.fileName().sliced(file.completeBaseName().size());
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused) || QFileInfo(unused).isSymLink(); ++number)
        unused = path.chopped(suffix.size()) + '-' + QString::number(number) + suffix;
    return unused;
}

} // namespace gridwright
