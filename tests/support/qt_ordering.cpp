// Qt is not built with TSan, which therefore cannot see that a queued call comes after its
// posting, or a wait after the work. The linker routes those calls through here, and each tells
// TSan of just the order that Qt promises. The names are those of Qt 6.4.

#include <QThread>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <utility>

#define SUREFOOT_WRAP(Result, name, symbol, ...)                                                   \
    Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                          \
    Result name(__VA_ARGS__) asm("__wrap_" symbol)

using QtPrivate::QSlotObjectBase;

SUREFOOT_WRAP(bool, invoke,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
              "ConnectionTypeEPv",
              QObject*, QSlotObjectBase*, Qt::ConnectionType, void*);
SUREFOOT_WRAP(void, startJob, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool*,
              std::function<void()>, int);
SUREFOOT_WRAP(bool, waitForJobs, "_ZN11QThreadPool11waitForDoneEi", QThreadPool*, int);
SUREFOOT_WRAP(void, startThread, "_ZN7QThread5startENS_8PriorityE", QThread*, QThread::Priority);
SUREFOOT_WRAP(bool, waitForThread, "_ZN7QThread4waitE14QDeadlineTimer", QThread*, QDeadlineTimer);

namespace {

class OrderedCall : public QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase* call) : QSlotObjectBase(&serve), call_(call) {
        __tsan_release(this);
    }

private:
    static void serve(int what, QSlotObjectBase* base, QObject* receiver, void** arguments,
                      bool* /*equal*/) {
        __tsan_acquire(base);
        auto* const self = static_cast<OrderedCall*>(base);
        if (what == Call) {
            self->call_->call(receiver, arguments);
            __tsan_release(base); // The thread that posted it may be the last to let go.
        } else if (what == Destroy) {
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
};

class OrderedJob : public QRunnable {
public:
    OrderedJob(QThreadPool* pool, std::function<void()> job) : pool_(pool), job_(std::move(job)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        std::exchange(job_, {})();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    std::function<void()> job_;
};

} // namespace

bool invoke(QObject* receiver, QSlotObjectBase* call, Qt::ConnectionType type, void* result) {
    return invokeInQt(receiver, new OrderedCall(call), type, result);
}

void startJob(QThreadPool* pool, std::function<void()> job, int priority) {
    pool->start(new OrderedJob(pool, std::move(job)), priority);
}

bool waitForJobs(QThreadPool* pool, int time) {
    const bool done = waitForJobsInQt(pool, time);
    if (done) {
        __tsan_acquire(pool);
    }
    return done;
}

void startThread(QThread* thread, QThread::Priority priority) {
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    startThreadInQt(thread, priority);
}

bool waitForThread(QThread* thread, QDeadlineTimer deadline) {
    const bool done = waitForThreadInQt(thread, deadline);
    if (done) {
        __tsan_acquire(thread);
    }
    return done;
}

// Qt's own allocations and copies are guarded by locks that TSan cannot see either. This leaves
// out only the calls that Qt itself makes to the C library, and nothing that it calls back.
extern "C" const char* __tsan_default_suppressions() { // NOLINT(bugprone-reserved-identifier)
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Test.so\n";
}
