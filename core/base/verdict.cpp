#include "core/base/verdict.h"

namespace gridwright {

Message nameOf(Verdict verdict)
{
    const std::array names{phrase("Verdict", "Solved"), phrase("Verdict", "Unsolvable"),
                           phrase("Verdict", "Unknown"), phrase("Verdict", "Invalid")};
    return names[static_cast<std::size_t>(verdict)];
}

Finding merged(const std::vector<Finding>& findings)
{
    Finding all;
    for (const Finding& finding : findings) {
        //: Joins two whole sentences.
        all.text =
            all.text.isEmpty() ? finding.text : phrase("Finding", "%1 %2").arg(all.text).arg(finding.text);
        all.cells.insert(all.cells.end(), finding.cells.begin(), finding.cells.end());
    }
    return all;
}

} // namespace gridwright
