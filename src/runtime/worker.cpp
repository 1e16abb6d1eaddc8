#include "runtime/worker.h"

namespace surefoot {

Worker::~Worker() {
    stop_.request_stop();
    pool_.waitForDone();
}

void Worker::cancel() {
    stop_.request_stop();
    stop_ = {};
}

} // namespace surefoot
