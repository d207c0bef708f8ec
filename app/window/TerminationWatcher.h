#pragma once

#include <QSocketNotifier>

namespace voxplan {

/// While an instance exists, SIGINT, SIGTERM and SIGHUP exit the event loop instead of killing the process.
/// Destructors then cancel exports, remove their staging directories and flush the autosave. A second signal
/// kills the process.
class TerminationWatcher {
public:
    TerminationWatcher();
    ~TerminationWatcher();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace voxplan
