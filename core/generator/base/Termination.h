#pragma once

#include <csignal>

namespace voxplan {

/// Sets `handler` for SIGINT, SIGTERM and SIGHUP. A signal that is ignored, as under `nohup`, stays ignored.
inline void setTerminationHandler(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, handler) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

} // namespace voxplan
