#include "views/compare/ReportBar.h"

#include "core/document/DisplayText.h"
#include "views/compare/Controls.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>

namespace voxplan {

ReportBar::ReportBar(ReviewController& reviewController, std::function<ReportOptions()> options)
    : m_reviewController(reviewController), m_getOptions(std::move(options)), m_menu(new QMenu(this)) {
    QToolButton* reportButton =
        createFlatButton("report", "report", tr("Report"),
                         tr("Write a web page, a contact sheet or a spreadsheet to send to others"));
    QToolButton* cancelButton =
        createFlatButton("cancelReport", "close", tr("Cancel"), tr("Stop writing the report"));
    auto* progress = new QProgressBar;
    reportButton->setMenu(m_menu);
    reportButton->setPopupMode(QToolButton::InstantPopup);
    progress->setFixedSize(110, 8);
    progress->setTextVisible(false);
    setLayout(createRowLayout({{progress, 0}, {cancelButton, 0}, {reportButton, 0}}));
    layout()->setContentsMargins(0, 0, 6, 0);

    const auto updateWritingState = [=, this](bool isWriting) {
        progress->setValue(0);
        progress->setVisible(isWriting);
        cancelButton->setVisible(isWriting);
        reportButton->setEnabled(!isWriting);
        isWriting ? m_progressTimer.start(100) : m_progressTimer.stop();
    };
    connect(&m_writeJob, &Job::runningChanged, this, updateWritingState);
    connect(&m_writeJob, &Job::failed, &reviewController, &ReviewController::errorOccurred);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [=, this] { progress->setValue(roundToInt(m_writeJob.progressFraction() * 100)); });
    connect(cancelButton, &QToolButton::clicked, &m_writeJob, &Job::cancel);
    updateWritingState(false);
}

void ReportBar::addReportAction(const char* id, const QString& text,
                                const std::function<std::vector<Candidate>()>& getCandidates) {
    QAction* action = m_menu->addAction(text, this, [=, this] { exportReport(getCandidates()); });
    action->setObjectName(id);
    connect(m_menu, &QMenu::aboutToShow, action, [=] {
        const size_t candidateCount = getCandidates().size();
        action->setText(text.arg(QLocale().toString(static_cast<qulonglong>(candidateCount))));
        action->setEnabled(candidateCount > 0);
    });
}

void ReportBar::exportReport(const std::vector<Candidate>& candidates) {
    const QFileInfo documentInfo(m_reviewController.document().path());
    ReportOptions options = m_getOptions();
    options.currentSeed = m_reviewController.document().settings().seed;
    options.title =
        (documentInfo.filePath().isEmpty() ? tr("Untitled") : documentInfo.completeBaseName()).toStdString();

    QFileDialog dialog(
        this, tr("Write a Report"),
        documentInfo.dir().filePath(tr("%1 seeds").arg(QString::fromStdString(options.title))));
    QStringList filters;
    for (const ReportFormat& format : getReportFormats()) {
        filters << QString("%1 (*.%2)").arg(translateSettingText(format.title), format.extension);
    }
    const auto applyFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(getReportFormats()[static_cast<size_t>(filters.indexOf(filter))].extension);
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, applyFilter);
    applyFilter(filters.front());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    QString path = dialog.selectedFiles().front();
    // The dialog misinterprets the end of a name such as "seeds v1.2" as a file extension.
    if (!std::ranges::contains(getReportFormats(), QFileInfo(path).suffix().toLower(),
                               &ReportFormat::extension)) {
        path += '.' + dialog.defaultSuffix();
        if (QFileInfo::exists(path) &&
            QMessageBox::question(
                this, tr("Write a Report"),
                toRichText(tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()))) !=
                QMessageBox::Yes) {
            return;
        }
    }
    m_writeJob.start(
        [path, candidates, review = m_reviewController.review(), options](Progress& progress) {
            writeReport(path, candidates, review, options, progress);
            return path;
        },
        [this](const QString& writtenPath) { Q_EMIT reportWritten(writtenPath); });
}

} // namespace voxplan
