#include "core/generator/base/Parallel.h"
#include "core/generator/base/Error.h"
#include "support/Test.h"

#include <latch>
#include <thread>

namespace voxplan::test {

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Otherwise the inner loop's caller would continue with a partial result.
    void innerLoopCompletesWhenOuterLoopThrows() {
        constexpr int innerCount = 50;
        std::latch innerStarted(1);
        std::atomic<int> completedCount = 0;
        const auto runInnerLoop = [&] {
            parallelFor(innerCount, [&](size_t) {
                if (completedCount++ == 0) {
                    innerStarted.count_down();
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            });
        };
        const auto runOuterLoop = [&] {
            parallelFor(2, [&](size_t index) {
                if (index == 1) {
                    runInnerLoop();
                    return;
                }
                innerStarted.wait();
                throw Error("the outer loop fails.");
            });
        };
        QVERIFY_THROWS_EXCEPTION(Error, runOnThreads(2, runOuterLoop));
        QCOMPARE(completedCount.load(), innerCount);
    }
};

VOXPLAN_TEST(ParallelTest)

} // namespace voxplan::test

#include "ParallelTest.moc"
