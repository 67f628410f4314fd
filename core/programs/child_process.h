#pragma once

#include <QProcess>

#include <chrono>
#include <optional>
#include <string>

namespace gridwright {

struct CommandLine {
    QStringList words; // The program, and then its arguments.
    QString folder = {};
};

// A process that a worker thread talks to by blocking calls. It ends with this object, and so does every
// process that it has started.
class ChildProcess {
public:
    // Throws if it cannot be started. `mostBytes` caps the memory that it can allocate.
    ChildProcess(const CommandLine& commandLine, std::size_t mostBytes);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    // The next whole line of standard output that has arrived. It is valid until the next wait().
    std::optional<std::string_view> takeLine();
    // Returns when there is more output, or the time is up. False once all output has arrived.
    bool wait(std::chrono::milliseconds time);
    QByteArray takeErrors() { return m_process.readAllStandardError(); }
    void write(std::string_view text) { m_process.write(QByteArrayView(text).toByteArray()); }

    std::size_t bytesOfUnfinishedLine() const { return m_output.size() - m_lineStart; }
    std::size_t bytesUnwritten() const { return m_process.bytesToWrite(); }

    // These two are for a process that has ended.
    bool hasCrashed() const { return m_process.exitStatus() == QProcess::CrashExit; }
    int exitCode() const { return m_process.exitCode(); }

private:
    QProcess m_process;
    qint64 m_id = 0;
    std::string m_output;
    std::size_t m_lineStart = 0;
    std::size_t m_searched = 0; // No line ends between m_lineStart and here.
};

} // namespace gridwright
