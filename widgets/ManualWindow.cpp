#include "widgets/ManualWindow.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QToolBar>

namespace voxplan {

namespace {

constexpr int manualWidth = 900;

} // namespace

void ManualWindow::showForWindow(QWidget& window) {
    auto* manual = window.findChild<ManualWindow*>();
    manual = manual != nullptr ? manual : new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& window) : QTextBrowser(&window) {
    setWindowFlag(Qt::Window);

    setWindowTitle(tr("Manual"));
    setAccessibleName(windowTitle());
    resize(QSize(manualWidth, 900).boundedTo(screen()->availableSize() * 0.9));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(20);
    createNavigationBar();
    connect(this, &QTextBrowser::sourceChanged, this, &ManualWindow::applyLayoutSpacing);
    connect(
        this, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& link) { scrollToHeading(link.fragment()); }, Qt::QueuedConnection);
    setSource(
        QUrl::fromLocalFile(QCoreApplication::applicationDirPath() + "/../share/voxplan/manual/index.md"));
}

void ManualWindow::createNavigationBar() {
    auto* toolBar = new QToolBar(this);
    QAction* backAction = toolBar->addAction(tr("&Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    QAction* forwardAction =
        toolBar->addAction(tr("&Forward"), QKeySequence::Forward, this, &QTextBrowser::forward);
    toolBar->addAction(tr("C&ontents"), Qt::ALT | Qt::Key_Home, this, &QTextBrowser::home);
    toolBar->addAction(tr("C&lose"), QKeySequence::Close, this, &QWidget::close);
    backAction->setEnabled(false);
    connect(this, &QTextBrowser::backwardAvailable, backAction, &QAction::setEnabled);
    forwardAction->setEnabled(false);
    connect(this, &QTextBrowser::forwardAvailable, forwardAction, &QAction::setEnabled);

    auto* searchField = new QLineEdit;
    searchField->setPlaceholderText(tr("Find in the manual"));
    searchField->setAccessibleName(searchField->placeholderText());
    searchField->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 28);
    toolBar->addWidget(searchField);
    auto* notFoundLabel = new QLabel(tr("Not found"));
    notFoundLabel->setIndent(8);
    QAction* notFoundAction = toolBar->addWidget(notFoundLabel);
    const auto findNext = [this, searchField, notFoundAction] {
        notFoundAction->setVisible(!findInAllPages(searchField->text()));
        if (textCursor().hasSelection()) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() -
                                          viewport()->height() / 3);
        }
    };
    connect(searchField, &QLineEdit::returnPressed, this, findNext);
    connect(searchField, &QLineEdit::textEdited, notFoundAction,
            [notFoundAction] { notFoundAction->setVisible(false); });
    addAction({}, QKeySequence::FindNext, this, findNext);
    addAction({}, QKeySequence::Find, searchField, [searchField] {
        searchField->setFocus();
        searchField->selectAll();
    });
    toolBar->adjustSize();
    notFoundAction->setVisible(false);
    setViewportMargins(0, toolBar->height(), 0, 0);
}

/// Searches for `query` from the last match onward, then through the other pages, wrapping around.
bool ManualWindow::findInAllPages(const QString& query) {
    if (query.isEmpty() || find(query)) {
        return true;
    }
    const QFileInfo currentPage(source().toLocalFile());
    const QFileInfoList pages = currentPage.dir().entryInfoList({"*.md"});
    for (qsizetype pageOffset = 1; pageOffset <= pages.size(); ++pageOffset) {
        QFile pageFile(pages[(pages.indexOf(currentPage) + pageOffset) % pages.size()].absoluteFilePath());
        QTextDocument pageDocument;
        pageDocument.setMarkdown(pageFile.open(QIODevice::ReadOnly) ? QString::fromUtf8(pageFile.readAll())
                                                                    : QString());
        if (!pageDocument.find(query).isNull()) {
            setSource(QUrl::fromLocalFile(pageFile.fileName()));
            moveCursor(QTextCursor::Start);
            return find(query);
        }
    }
    return false;
}

/// Adds margins and padding, because Qt renders Markdown with very little spacing.
void ManualWindow::applyLayoutSpacing() {
    QTextCursor editCursor(document());
    editCursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette().alternateBase());
            format.setNonBreakableLines(false);
        } else if (QTextCursor(block).currentTable() == nullptr) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 8);
            format.setBottomMargin(8);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().midlight());
            format.setTopMargin(10);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    editCursor.endEditBlock();
}

QVariant ManualWindow::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    QImage image = QImage::fromData(resource.toByteArray());
    image = image.scaledToWidth(qRound(std::min(image.width(), manualWidth - 80) * devicePixelRatio()),
                                Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    return image;
}

/// Matches `anchor` against the heading text, because Qt creates no anchors for Markdown headings.
void ManualWindow::scrollToHeading(const QString& anchor) {
    const QRegularExpression nonAlphanumeric("[^a-z0-9]");
    for (QTextBlock block = document()->begin(); !anchor.isEmpty() && block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(nonAlphanumeric) == QString(anchor).remove(nonAlphanumeric)) {
            verticalScrollBar()->setValue(
                qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

} // namespace voxplan
