#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace gridwright::test {

struct Outcome {
    int status = 0;
    QByteArray out;
    QString errors;

    QList<QJsonObject> json() const
    {
        QList<QJsonObject> objects;
        for (const QByteArray& line : out.trimmed().split('\n'))
            objects += QJsonDocument::fromJson(line).object();
        return objects;
    }
};

// Runs gridwright-cli in a folder of its own.
class CliRunner {
public:
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    void start(QProcess& process, const QString& call, const QString& systemLocale = "C.UTF-8") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", systemLocale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(CLI_PROGRAM, call.split(' ', Qt::SkipEmptyParts));
    }

    static Outcome outcomeOf(QProcess& process)
    {
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome run(const QString& call, const QByteArray& input = {},
                const QString& systemLocale = "C.UTF-8") const
    {
        QProcess process;
        start(process, call, systemLocale);
        process.write(input);
        process.closeWriteChannel();
        return outcomeOf(process);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gridwright::test
