#include "core/generator/base/Platform.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace voxplan {

void setThreadNiceValue(int niceValue) {
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceValue);
}

void disableHugePages() {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

bool createPipe(int (&descriptors)[2]) {
    return pipe2(descriptors, O_CLOEXEC) == 0;
}

} // namespace voxplan
