#include "Comparison.h"

#include "Waiting.h"
#include "views/compare/ComparePanel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QTabWidget>

namespace voxplan {

namespace {

QString createRandomSeedRange(int count) {
    const int first = QRandomGenerator::global()->bounded(1'000'000'000);
    return QString("%1..%2").arg(first).arg(first + count - 1);
}

/// Returns the milliseconds until every visible card has its thumbnail.
double timeGallery(MainWindow& window, int count) {
    GalleryPage& page = window.findChild<ComparePanel*>()->galleryPage();
    auto* seedInput = window.findChild<QLineEdit*>("searchSeeds");
    QElapsedTimer timer;
    timer.start();
    seedInput->setText(createRandomSeedRange(count));
    Q_EMIT seedInput->returnPressed();
    waitUntil([&] { return page.gallery().isIdle(); });
    page.view().repaint();
    return getElapsedMilliseconds(timer);
}

void selectComboItem(MainWindow& window, const char* objectName, int index) {
    auto* comboBox = window.findChild<QComboBox*>(objectName);
    comboBox->setCurrentIndex(index);
    Q_EMIT comboBox->activated(index);
}

void measureFourViews(MainWindow& window) {
    ComparePanel& panel = *window.findChild<ComparePanel*>();
    Q_EMIT panel.galleryPage().comparisonRequested(panel.galleryPage().view().filteredSeeds());
    QElapsedTimer timer;
    timer.start();
    selectComboItem(window, "lineupLook", 3);
    const QList<Viewport*> views = panel.findChildren<Viewport*>();
    const auto measureSettledMebibytes = [&] {
        waitUntil([&] { return std::ranges::all_of(views, &Viewport::isUpToDate); });
        size_t bytes = window.viewport().streamStatus().byteCount;
        for (const Viewport* view : views) {
            bytes += view->streamStatus().byteCount;
        }
        return static_cast<double>(bytes >> 20U);
    };
    const double defaultMebibytes = measureSettledMebibytes();
    reportMedian("Four 3D views drawn", {getElapsedMilliseconds(timer)});
    reportMedian("Their voxels and meshes, with the window's own", {defaultMebibytes}, "MiB");
    for (Viewport* view : views) {
        view->setViewDistance(1152);
    }
    reportMedian("The same at the longest voxel distance", {measureSettledMebibytes()}, "MiB");
    reportMedian("The budget", {static_cast<double>(StreamFocus().memoryBudget >> 20U)}, "MiB");
}

} // namespace

void timeComparison(MainWindow& window) {
    constexpr int searchedSeedCount = 1000;
    const QSize originalSize = window.size();

    window.workspaces().activateWorkspace("compareSpace");
    // Tall enough to show all 24 cards.
    window.resize(1600, 1200);
    waitUntil([&] { return window.findChild<ComparePanel*>()->galleryPage().gallery().isIdle(); });
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return timeGallery(window, 24); });
    reportMedian("A gallery of 24 plans", times);
    reportMedian("A search in the gallery, on every plan metric",
                 {searchedSeedCount * 1000 / timeGallery(window, searchedSeedCount)}, "seeds a second");
    selectComboItem(window, "portrait", 2);
    reportMedian("A gallery of 24 oblique renders", {timeGallery(window, 24)});
    window.resize(originalSize);
    measureFourViews(window);
}

} // namespace voxplan
