#include "core/programs/child_process.h"

#include "core/base/error.h"

#include <QDeadlineTimer>
#include <QDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridwright {
namespace {

#ifdef Q_OS_UNIX
// Runs between fork and exec.
void confine(rlim_t mostBytes)
{
    setsid(); // A group of its own, which can be killed as one.
    // Unlike RLIMIT_AS, this lets Java, Go and Node reserve the address space that they never use.
    const rlimit memory{mostBytes, mostBytes};
    setrlimit(RLIMIT_DATA, &memory);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1); // Orphans stay among its children, where killFamily() finds them.
#endif
}

// Linux lists the children of a process, which finds those that have left its group.
void killFamily(pid_t process)
{
    kill(process, SIGSTOP); // So that it starts no more.
    const QDir threads(QString("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile list(threads.filePath(thread + "/children"));
        const QString children = list.open(QIODevice::ReadOnly) ? list.readAll() : QString();
        for (const QString& child : children.split(' ', Qt::SkipEmptyParts))
            killFamily(child.toInt());
    }
    kill(process, SIGKILL);
}
#endif

} // namespace

ChildProcess::ChildProcess(const CommandLine& commandLine, [[maybe_unused]] std::size_t mostBytes)
{
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([mostBytes] { confine(mostBytes); });
#endif
    m_process.setWorkingDirectory(commandLine.folder);
    m_process.start(commandLine.words.front(), commandLine.words.mid(1));
    if (!m_process.waitForStarted(-1))
        throw Error(phrase("Program", "Cannot start %1: %2")
                        .arg(commandLine.words.front().toStdString())
                        .arg(m_process.errorString().toStdString()));
    m_id = m_process.processId();
}

ChildProcess::~ChildProcess()
{
#ifdef Q_OS_UNIX
    const auto process = static_cast<pid_t>(m_id);
    if (m_process.state() != QProcess::NotRunning)
        killFamily(process);
    kill(-process, SIGKILL);
#endif
    m_process.kill();
    m_process.waitForFinished(-1);
}

std::optional<std::string_view> ChildProcess::takeLine()
{
    const std::size_t end = m_output.find('\n', m_searched);
    if (end == std::string::npos) {
        m_searched = m_output.size();
        return std::nullopt;
    }
    std::string_view line = std::string_view(m_output).substr(m_lineStart, end - m_lineStart);
    m_lineStart = m_searched = end + 1;
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

bool ChildProcess::wait(std::chrono::milliseconds time)
{
    m_output.erase(0, m_lineStart);
    m_searched -= std::exchange(m_lineStart, 0);
    const auto milliseconds = static_cast<int>(time.count());
    const QDeadlineTimer deadline(time);
    // Qt returns at once if the process has closed its output, though it may live on.
    if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(milliseconds) &&
        !deadline.hasExpired())
        m_process.waitForFinished(static_cast<int>(deadline.remainingTime()));
    const QByteArray more = m_process.readAllStandardOutput();
    m_output.append(more.constData(), more.size());
    if (!more.isEmpty() || m_process.state() != QProcess::NotRunning)
        return true;
    if (m_output.empty())
        return false;
    m_output += '\n'; // The last line needs no end.
    return true;
}

} // namespace gridwright
