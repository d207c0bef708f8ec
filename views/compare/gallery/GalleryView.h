#pragma once

#include "views/compare/gallery/GalleryModel.h"

#include <QListView>
#include <QSortFilterProxyModel>

namespace voxplan {

/// Displays the sorted and filtered cards of a GalleryModel in a grid that fills the viewport width.
class GalleryView : public QListView {
    Q_OBJECT

public:
    enum class SortOrder : uint8_t { Unsorted, Descending, Ascending };
    enum class FilterMode : uint8_t { All, NotRejected, Starred };

    explicit GalleryView(GalleryModel& gallery);

    /// The sort key is the displayed metric.
    void setSortAndFilter(SortOrder order, FilterMode filterMode);
    /// Both methods return the seeds in display order.
    std::vector<std::string> filteredSeeds() const;
    std::vector<std::string> selectedSeeds() const;
    /// Tells the model which seeds need thumbnails.
    void reportVisibleSeeds();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class SortFilterModel;
    class CardDelegate;

    std::string seedAt(int row) const;

    GalleryModel& m_gallery;
    SortFilterModel* m_proxyModel;
};

} // namespace voxplan
