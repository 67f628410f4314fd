#include "editor/export/export_options.h"

#include "core/base/error.h"

namespace gridwright {

void ExportProgress::reach(double done, double total) const
{
    if (stop.stop_requested())
        throw Cancelled();
    if (onProgress)
        onProgress(done / total);
}

ExportProgress ExportProgress::part(int index, int count) const
{
    return {stop, [whole = *this, index, count](double share) { whole.reach(index + share, count); }, onNote,
            isDecided};
}

void ExportProgress::note(const Message& text) const
{
    if (onNote)
        onNote(text);
}

void ExportProgress::commit() const
{
    reach(1, 1);
    if (isDecided->test_and_set())
        throw Cancelled();
}

} // namespace gridwright
