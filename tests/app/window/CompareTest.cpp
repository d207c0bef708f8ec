#include "core/generator/settings/DocumentText.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "views/compare/ComparePanel.h"
#include "views/compare/sidebyside/DifferenceView.h"
#include "views/compare/sidebyside/SwipeMap.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace voxplan::test {

class CompareTest : public QObject {
    Q_OBJECT

    using SeedStrings = std::vector<std::string>;

    QTemporaryDir m_directory;

    static ComparePanel& getComparePanel(MainWindow& window) { return *window.findChild<ComparePanel*>(); }
    static GalleryView& getGalleryView(MainWindow& window) {
        return getComparePanel(window).galleryPage().view();
    }
    static void pressKey(MainWindow& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    static bool waitForGallery(MainWindow& window) {
        QTest::qWait(50);
        return waitUntil([&] {
            return getComparePanel(window).galleryPage().gallery().isIdle() &&
                   getComparePanel(window).metricsPanel().isUpToDate();
        });
    }
    static bool searchSeeds(MainWindow& window, const QString& seeds) {
        typeIntoField(window.findChild<QLineEdit*>("searchSeeds"), seeds);
        return waitForGallery(window);
    }
    static bool openCompareWithSeeds(MainWindow& window, const QString& seeds) {
        if (!showAndWait(window)) {
            return false;
        }
        pressKey(window, Qt::Key_F3);
        return searchSeeds(window, seeds);
    }
    static void clickCard(MainWindow& window, int cardIndex, Qt::KeyboardModifiers modifiers = {}) {
        GalleryView& galleryView = getGalleryView(window);
        galleryView.scrollTo(galleryView.model()->index(cardIndex, 0));
        galleryView.setFocus();
        QTest::mouseClick(galleryView.viewport(), Qt::LeftButton, modifiers,
                          galleryView.visualRect(galleryView.model()->index(cardIndex, 0)).center());
    }
    static void openSideBySide(MainWindow& window, int count) {
        clickCard(window, 0);
        for (int cardIndex = 1; cardIndex < count; ++cardIndex) {
            clickCard(window, cardIndex, Qt::ControlModifier);
        }
        pressKey(window, Qt::Key_Return);
    }
    template <typename View>
    static QList<View*> waitForPaneViews(MainWindow& window) {
        const QList<View*> views = getComparePanel(window).findChildren<View*>();
        QTest::qWait(50);
        return waitUntil([&] { return std::ranges::all_of(views, &View::isUpToDate); }) ? views
                                                                                        : QList<View*>();
    }

private Q_SLOTS:
    void synchronizesPanZoomAndCameraAcrossFourSeeds() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "1..6"));
        openSideBySide(window, 4);
        const QList<LinkedMap*> maps = waitForPaneViews<LinkedMap>(window);
        QCOMPARE(maps.size(), 4);
        QVERIFY(computeDifferingPixelFraction(captureScreenshot(*maps[0]).copy(0, 0, 300, 200),
                                              captureScreenshot(*maps[3])) > 0.2);
        const MapLink::ViewState initialViewState = maps[2]->viewState();
        dragMouseBetween(maps[2]->viewport(), {100, 100}, {160, 100});
        sendWheelEvent(maps[1]->viewport(), QRectF(maps[1]->viewport()->rect()).center(), 3);
        for (const LinkedMap* map : maps) {
            VERIFY_NEAR(map->viewState().center.x, initialViewState.center.x - 60 / initialViewState.zoom, 3);
            VERIFY_NEAR(map->viewState().zoom, initialViewState.zoom * 2, 1e-6);
        }

        QVERIFY(waitForGallery(window));
        const auto* table = window.findChild<QTableWidget*>("metrics");
        QStringList buildingCounts;
        for (int column = 1; column < table->columnCount(); ++column) {
            buildingCounts << table->item(0, column)->text();
        }
        QCOMPARE_EQ(buildingCounts.size(), 4);
        QVERIFY(buildingCounts.join("").contains("▴"));
        QVERIFY(buildingCounts.join("").contains("▾"));
        QVERIFY(buildingCounts[0].endsWith(
            QString::number(window.document().world()->plan().districts[0].buildings.size())));

        selectComboBoxItem(window, "lineupLook", "3D");
        const QList<Viewport*> views = waitForPaneViews<Viewport>(window);
        QCOMPARE(views.size(), 4);
        const Camera initialCamera = views[3]->rig().camera();
        const QImage initialImage = captureScreenshot(*views[3]);
        dragMouseBy(views[1]->sceneWindow(), Qt::LeftButton, {70, 10}, {60, 60});
        QCOMPARE(waitForPaneViews<Viewport>(window).size(), 4);
        QVERIFY((views[1]->rig().camera().position - initialCamera.position).length() > 20);
        size_t totalMemoryBudget = window.viewport().streamStatus().focus.memoryBudget;
        for (const Viewport* view : views) {
            VERIFY_NEAR((view->rig().camera().position - views[1]->rig().camera().position).length(), 0,
                        1e-6);
            totalMemoryBudget += view->streamStatus().focus.memoryBudget;
        }
        QVERIFY(totalMemoryBudget <= StreamFocus().memoryBudget);
        QVERIFY(computeDifferingPixelFraction(initialImage, captureScreenshot(*views[3])) > 0.2);
        triggerNamedAction(window, "top");
        QVERIFY(views[2]->rig().camera().orthographic);
        QVERIFY(!window.viewport().rig().camera().orthographic);

        pressKey(window, Qt::Key_F4);
        QVERIFY(waitForViews(window));
        QVERIFY(getComparePanel(window).findChildren<Viewport*>().isEmpty());
        QCOMPARE(window.viewport().streamStatus().focus.memoryBudget, StreamFocus().memoryBudget);
    }

    void starsAnnotatesSavesAndAppliesSearchResult() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "2..30"));
        typeIntoField(window.findChild<QLineEdit*>("searchConditions"), "gatse = 4");
        VERIFY_CONTAINS(window.findChild<QLabel*>("searchFailure")->text(), "\"gates\"");
        typeIntoField(window.findChild<QLineEdit*>("searchConditions"), "gates = 4");
        QVERIFY(waitForGallery(window));
        selectComboBoxItem(window, "sortOrder", "Highest first");
        const SeedStrings matchingSeeds = getGalleryView(window).filteredSeeds();
        QCOMPARE_GT(matchingSeeds.size(), 2);
        QCOMPARE_LT(matchingSeeds.size(), 29);

        clickCard(window, 1);
        pressKey(window, Qt::Key_X);
        clickCard(window, 0);
        QVERIFY(waitForGallery(window));
        const auto measureStarPixelFraction = [&] {
            return computePixelFraction(
                captureScreenshot(getGalleryView(window)),
                [](const QColor& color, QPoint) { return color == QColor(0xff, 0xc2, 0x33); });
        };
        const double initialStarFraction = measureStarPixelFraction();
        pressKey(window, Qt::Key_S);
        QVERIFY(measureStarPixelFraction() > initialStarFraction);
        QTest::keyClicks(window.findChild<QPlainTextEdit*>("note"), "<b>x</b> fine");
        selectComboBoxItem(window, "sifting", "Starred");
        QCOMPARE(getGalleryView(window).filteredSeeds(), SeedStrings{matchingSeeds[0]});

        clickCard(window, 0);
        pressKey(window, Qt::Key_A);
        QCOMPARE(window.document().settings().seed, matchingSeeds[0]);
        QVERIFY(waitForJob(window.document().planningJob()));
        const DistrictPlan& appliedDistrict = window.document().world()->plan().districts[0];
        QCOMPARE(appliedDistrict.gates.size(), 4);
        QVERIFY(appliedDistrict.buildings.size() >=
                World::create(withSeed(makeSmallTownSettings(), matchingSeeds[1]))
                    ->plan()
                    .districts[0]
                    .buildings.size());
        window.document().save(m_directory.filePath("town.voxplan"));
        QVERIFY(
            readDocument(m_directory.filePath("town.voxplan").toStdString()).settings.review.seedReviews ==
            (std::vector<SeedReview>{{matchingSeeds[1], ReviewStatus::Rejected},
                                     {matchingSeeds[0], ReviewStatus::Starred, "<b>x</b> fine"}}));

        const QString reportPath = m_directory.filePath("starred.csv");
        QVERIFY(runWithDialogHandlers([&] { triggerNamedAction(window, "reportStarred"); },
                                      {makeFileDialogHandler(reportPath)}));
        QVERIFY(waitForJob(getComparePanel(window).reportBar().job()));
        VERIFY_CONTAINS(readFileBytes(reportPath), ",town,starred,<b>x</b> fine\r\n");

        window.document().undoStack().undo();
        QCOMPARE(window.document().settings().seed, "1");
        triggerNamedAction(window, "knownSeeds");
        auto* seedMenu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(seedMenu, Qt::LeftButton, {},
                          seedMenu->actionGeometry(seedMenu->actions().back()).center());
        QCOMPARE(window.document().settings().seed, matchingSeeds[0]);
        window.document().undoStack().setIndex(window.document().undoStack().index() - 2);
        QCOMPARE(window.findChild<QPlainTextEdit*>("note")->toPlainText(), "");
    }

    void addsNoteToActivePaneAndListsAllStarredSeeds() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "5..8"));
        openSideBySide(window, 3);
        const SideBySideView& sideBySideView = getComparePanel(window).sideBySideView();
        clickNamedButton(*sideBySideView.panes()[2], "starPane");
        const Pane* retainedPane = sideBySideView.panes()[2];
        clickNamedButton(*sideBySideView.panes()[0], "closePane");
        QVERIFY(waitUntil([&] { return sideBySideView.panes().size() == 2; }));
        QCOMPARE_EQ(sideBySideView.panes()[1], retainedPane);
        QTest::keyClicks(window.findChild<QPlainTextEdit*>("note"), "this");
        QVERIFY(window.document().settings().review.seedReviews ==
                (std::vector<SeedReview>{{"7", ReviewStatus::Starred, "this"}}));

        window.document().save(m_directory.filePath("noted.voxplan"));
        window.document().open(m_directory.filePath("noted.voxplan"));
        QVERIFY(waitUntil([&] { return sideBySideView.panes().size() == 2; }));

        window.findChild<QTabWidget*>("comparePages")->setCurrentIndex(0);
        QVERIFY(searchSeeds(window, "20..23"));
        selectComboBoxItem(window, "sifting", "Not rejected");
        clickCard(window, 1);
        pressKey(window, Qt::Key_X);
        pressKey(window, Qt::Key_X);
        QCOMPARE(getGalleryView(window).filteredSeeds(), (SeedStrings{"20", "23"}));
        selectComboBoxItem(window, "sifting", "Starred");
        clickNamedButton(window, "allStarred");
        QVERIFY(waitForGallery(window));
        QCOMPARE(getGalleryView(window).filteredSeeds(), SeedStrings{"7"});
    }

    void closePromptsWhileReportIsRunning() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "1..200"));
        QVERIFY(runWithDialogHandlers([&] { triggerNamedAction(window, "reportGallery"); },
                                      {makeFileDialogHandler(m_directory.filePath("seeds v1.2"))}));
        QString question;
        QVERIFY(
            runWithDialogHandlers([&] { window.close(); }, {makeButtonHandler(QMessageBox::No, &question)}));
        QVERIFY(question.contains("report"));
        QVERIFY(window.isVisible());
        clickNamedButton(window, "cancelReport");
        QVERIFY(!getComparePanel(window).reportBar().job().isRunning());
        QVERIFY(!QFile::exists(m_directory.filePath("seeds v1.2.html")));
    }

    void sortsGalleryByCriteriaAndCancelsLongSearch() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "1..12"));
        const size_t expectedBuildingCount =
            World::create(withSeed(makeSmallTownSettings(), "7"))->plan().districts[0].buildings.size();
        window.findChild<QTabWidget*>("compareSidebar")->setCurrentIndex(1);
        clickNamedButton(window, "addCriterion");
        for (const char* fieldName : {"criterionMin", "criterionMax"}) {
            typeIntoField(window.findChild<QLineEdit*>(fieldName), QString::number(expectedBuildingCount));
        }
        QVERIFY(window.document().settings().review.criteria ==
                (std::vector<Criterion>{{"buildings", expectedBuildingCount, expectedBuildingCount}}));
        QVERIFY(waitForGallery(window));
        const SeedStrings rankedSeeds = getGalleryView(window).filteredSeeds();
        QCOMPARE_EQ(rankedSeeds.size(), 12);
        QCOMPARE_NE(rankedSeeds.front(), "1");
        QCOMPARE(World::create(withSeed(makeSmallTownSettings(), rankedSeeds.front()))
                     ->plan()
                     .districts[0]
                     .buildings.size(),
                 expectedBuildingCount);

        const GalleryModel& gallery = getComparePanel(window).galleryPage().gallery();
        typeIntoField(window.findChild<QLineEdit*>("searchSeeds"), "1..1000000000");
        QVERIFY(waitUntil([&] { return gallery.rowCount() > 20; }));
        clickNamedButton(window, "search");
        QVERIFY(waitForGallery(window));
        QVERIFY(!gallery.isSearching());
        QCOMPARE_GT(gallery.rowCount(), 20);
    }

    void showsSwipeAndDifferenceViewsOfTwoWorlds() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(openCompareWithSeeds(window, "1"));
        const QString otherPath = m_directory.filePath("other.voxplan");
        QVERIFY(writeFileBytes(
            otherPath,
            QByteArray::fromStdString(formatDocument(
                withSeed(withAssignments(makeSmallTownSettings(), {"/detailGenerators/0/damage=0"}), "5")))));
        openSideBySide(window, 1);
        QVERIFY(runWithDialogHandlers([&] { clickNamedButton(window, "addDocument"); },
                                      {makeFileDialogHandler(otherPath)}));
        const auto* differences = window.findChild<QTreeWidget*>("settingDifferences");
        QCOMPARE(differences->topLevelItemCount(), 2);
        QCOMPARE(differences->topLevelItem(1)->text(0), "/detailGenerators/0/damage");

        selectComboBoxItem(window, "arrangement", "Swipe");
        SwipeMap* swipeMap = waitForPaneViews<SwipeMap>(window).at(0);
        const QImage imageBefore = captureScreenshot(*swipeMap);
        const QPoint center = swipeMap->rect().center();
        dragMouseBetween(swipeMap->viewport(), center, center + QPoint(120, 0));
        const QImage imageAfter = captureScreenshot(*swipeMap);
        const auto measureChangeAt = [&](int x) {
            return computeDifferingPixelFraction(imageBefore.copy(x, 80, 80, 300),
                                                 imageAfter.copy(x, 80, 80, 300));
        };
        QCOMPARE_GT(measureChangeAt(center.x() + 20), 0.3);
        QCOMPARE_EQ(measureChangeAt(center.x() - 110), 0);
        QCOMPARE_EQ(measureChangeAt(center.x() + 150), 0);

        const auto measureRedFraction = [&] {
            return computePixelFraction(captureScreenshot(*waitForPaneViews<DifferenceView>(window).at(0)),
                                        isRed);
        };
        selectComboBoxItem(window, "arrangement", "Difference");
        QVERIFY(measureRedFraction() > 0.02);
        selectComboBoxItem(window, "secondOfPair", "1");
        QVERIFY(measureRedFraction() < 0.005);
    }
};

VOXPLAN_TEST(CompareTest)

} // namespace voxplan::test

#include "CompareTest.moc"
