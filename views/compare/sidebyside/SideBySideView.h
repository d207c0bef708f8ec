#pragma once

#include "views/compare/sidebyside/CameraLink.h"
#include "views/compare/sidebyside/LinkedMap.h"
#include "views/compare/sidebyside/Pane.h"

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace voxplan {

/// Displays up to four worlds side by side, or two of them in one map.
class SideBySideView : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxWorldCount = 4;

    /// The 3D views copy their quality settings from `referenceViewport`.
    SideBySideView(ReviewController& reviewController, const Viewport& referenceViewport);
    ~SideBySideView() override;

    std::vector<Candidate> candidates() const;
    /// If `seeds` has one element, it is compared with the document's seed.
    void compareSeeds(std::vector<std::string> seeds);
    /// Returns the two panes of the swipe and difference modes. Requires at least one pane.
    std::array<Pane*, 2> comparedPanes() const;
    const std::vector<Pane*>& panes() const { return m_panes; }
    const CameraLink& cameraLink() const { return m_cameraLink; }
    void zoomToFit();

Q_SIGNALS:
    /// Emitted when the candidates or the compared pair change.
    void comparisonChanged();
    void seedActivated(const QString& seed);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class LayoutMode : uint8_t { SideBySide, Swipe, Difference };
    enum class DisplayMode : uint8_t { Plan, Biomes, Height, Voxels };

    QLayout* createControlRow();
    void setCandidates(const std::vector<Candidate>& candidates);
    void addPane(const Candidate& candidate);
    void onBaseSettingsChanged();
    void addEnteredSeeds();
    void addDocument();
    void updateViews();
    QWidget* getOrCreateView(Pane& pane);
    Overlay overlay() const;

    ReviewController& m_reviewController;
    const Viewport& m_referenceViewport;
    MapLink m_mapLink;
    CameraLink m_cameraLink;
    std::vector<Pane*> m_panes;
    QGridLayout* m_gridLayout;
    QWidget* m_pairView = nullptr;
    QComboBox* m_layoutComboBox;
    QComboBox* m_displayComboBox;
    std::array<QComboBox*, 2> m_pairComboBoxes;
    QLineEdit* m_seedEdit;
    QToolButton* m_addDocumentButton;
    /// True while the tab is open, even if the window is minimized.
    bool m_isOpen = false;
};

} // namespace voxplan
