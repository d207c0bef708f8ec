#pragma once

#include <QTextBrowser>

namespace voxplan {

/// Displays the manual that is installed with the program.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    /// Shows the manual that belongs to `window`, creating it on first use.
    static void showForWindow(QWidget& window);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    explicit ManualWindow(QWidget& window);

    void createNavigationBar();
    bool findInAllPages(const QString& query);
    void applyLayoutSpacing();

    void scrollToHeading(const QString& anchor);
};

} // namespace voxplan
