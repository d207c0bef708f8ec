#include "app/window/io/ExportDialog.h"

#include "app/window/io/ExportBoxEditor.h"
#include "app/window/io/ExportOptions.h"
#include "core/document/DisplayText.h"
#include "core/generator/base/Error.h"
#include "core/io/export/Estimate.h"
#include "widgets/Icons.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace voxplan {

namespace {

QString describeBoxLimit(const BoxLimitError& error) {
    return ExportDialog::tr("%1 Choose a smaller one under Box, or draw it on the map.")
        .arg(QString::fromUtf8(error.what()));
}

} // namespace

ExportDialog::ExportDialog(const Document& document, const ExportSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_baseDirectory(QFileInfo(QString::fromStdString(settings.file)).dir()),
      m_targetComboBox(new QComboBox),
      m_formatComboBox(new QComboBox),
      m_pathEdit(new QLineEdit),
      m_boxEditor(new ExportBoxEditor(document, settings.box)),
      m_optionsForm(new ExportOptions),
      m_estimateLabel(new QLabel),
      m_errorLabel(new QLabel) {
    setWindowTitle(tr("Export"));
    m_targetComboBox->setObjectName("target");
    m_targetComboBox->addItems({tr("Any program"), "Blender", "Godot", "MagicaVoxel", "Minecraft", "Luanti"});
    m_formatComboBox->setObjectName("format");
    for (const ExportFormat& format : getExportFormats()) {
        m_formatComboBox->addItem(
            QString("%1 (.%2)").arg(translateSettingText(format.description), format.extension),
            format.extension);
    }
    m_pathEdit->setObjectName("path");
    m_pathEdit->setAccessibleName(tr("File"));
    m_pathEdit->setMinimumWidth(fontMetrics().averageCharWidth() * 34);
    m_estimateLabel->setObjectName("estimate");
    m_errorLabel->setObjectName("problem");
    m_errorLabel->setTextFormat(Qt::PlainText);
    m_errorLabel->setWordWrap(true);
    m_errorLabel->setStyleSheet(errorStyleSheet);

    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(m_pathEdit);
    fileRow->addWidget(browseButton);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Export"));
    auto* form = new QFormLayout;
    form->addRow(tr("Fo&r"), m_targetComboBox);
    form->addRow(tr("&Format"), m_formatComboBox);
    form->addRow(tr("File"), fileRow);
    auto* sideLayout = new QVBoxLayout;
    sideLayout->addLayout(form);
    sideLayout->addWidget(m_optionsForm);
    sideLayout->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_errorLabel, m_estimateLabel, buttons}) {
        sideLayout->addWidget(widget);
    }
    auto* mainLayout = new QHBoxLayout(this);
    mainLayout->setSpacing(12);
    mainLayout->addWidget(m_boxEditor, 1);
    mainLayout->addLayout(sideLayout);
    resize(980, 580);

    m_estimateJob.setDelay(std::chrono::milliseconds(120));
    connect(&m_estimateJob, &Job::failed, this, &ExportDialog::showError);
    connect(m_targetComboBox, &QComboBox::activated, this, [this](int target) {
        displaySettings(createExportPreset(static_cast<ExportTarget>(target), this->settings()));
    });
    connect(m_pathEdit, &QLineEdit::textChanged, this, &ExportDialog::syncFormatFromPath);
    connect(m_formatComboBox, &QComboBox::activated, this, &ExportDialog::syncPathFromFormat);
    connect(m_formatComboBox, &QComboBox::currentIndexChanged, this, &ExportDialog::updateEstimate);
    connect(m_boxEditor, &ExportBoxEditor::changed, this, &ExportDialog::updateEstimate);
    connect(m_optionsForm, &ExportOptions::changed, this, &ExportDialog::updateEstimate);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browseForFile);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    displaySettings(settings);
    m_pathEdit->setFocus();
}

void ExportDialog::displaySettings(const ExportSettings& settings) {
    m_pathEdit->setText(QString::fromStdString(settings.file));
    m_optionsForm->displaySettings(settings);
    m_targetComboBox->setCurrentIndex(static_cast<int>(settings.target));
    updateEstimate();
}

ExportSettings ExportDialog::settings() const {
    ExportSettings settings{resolvePath().toStdString(), m_boxEditor->box(),
                            static_cast<ExportTarget>(m_targetComboBox->currentIndex())};
    m_optionsForm->storeSettings(settings);
    return settings;
}

void ExportDialog::updateEstimate() {
    const ExportFormat format = findExportFormat(resolvePath());
    m_optionsForm->showOptionsForFormat(format);
    if (!isSupportedByTarget(format, static_cast<ExportTarget>(m_targetComboBox->currentIndex()))) {
        m_targetComboBox->setCurrentIndex(static_cast<int>(ExportTarget::Any));
    }
    m_errorLabel->hide();
    m_estimateLabel->setText(tr("Estimating…"));
    m_estimateJob.start(
        [world = m_document.world(), exportSettings = settings()](Progress& progress) {
            try {
                return estimateExport(*world, exportSettings, progress);
            } catch (const BoxLimitError& error) {
                throw Error("{}", describeBoxLimit(error).toStdString());
            }
        },
        [this](const ExportEstimate& result) {
            const auto roundToTwoDigits = [](double value) {
                return QString::number(value, 'g', 2).toDouble();
            };
            const QString sizeText = locale().formattedDataSize(
                std::llround(roundToTwoDigits(result.byteCount)), 1, QLocale::DataSizeSIFormat);
            m_estimateLabel->setText(result.triangleCount == 0
                                         ? tr("About %1").arg(sizeText)
                                         : tr("About %1, with %L2 triangles")
                                               .arg(sizeText)
                                               .arg(std::llround(roundToTwoDigits(result.triangleCount))));
        });
}

void ExportDialog::showError(const QString& errorMessage) {
    m_estimateLabel->clear();
    m_errorLabel->setText(tr("Cannot export: %1").arg(errorMessage));
    m_errorLabel->show();
}

QString ExportDialog::resolvePath() const {
    QString enteredPath = m_pathEdit->text().trimmed();
    if (enteredPath.startsWith("~/")) {
        enteredPath.replace(0, 1, QDir::homePath());
    }
    const QString extension = "." + m_formatComboBox->currentData().toString();
    return m_baseDirectory.absoluteFilePath(
        enteredPath.endsWith(extension, Qt::CaseInsensitive) ? enteredPath : enteredPath + extension);
}

void ExportDialog::syncFormatFromPath() {
    if (const int index =
            m_formatComboBox->findData(QFileInfo(m_pathEdit->text().trimmed()).suffix().toLower());
        index >= 0) {
        m_formatComboBox->setCurrentIndex(index);
    }
}

void ExportDialog::syncPathFromFormat() {
    const QString enteredPath = m_pathEdit->text().trimmed();
    const QString suffix = QFileInfo(enteredPath).suffix();
    if (m_formatComboBox->findData(suffix.toLower()) >= 0) {
        m_pathEdit->setText(enteredPath.chopped(suffix.size()) + m_formatComboBox->currentData().toString());
    }
}

void ExportDialog::browseForFile() {
    const QString filter =
        QString("%1 (*.%2)").arg(tr("Exports"), m_formatComboBox->currentData().toString());
    const QString selectedPath = QFileDialog::getSaveFileName(this, tr("Export To"), resolvePath(), filter,
                                                              nullptr, QFileDialog::DontConfirmOverwrite);
    if (!selectedPath.isEmpty()) {
        m_pathEdit->setText(selectedPath);
    }
}

void ExportDialog::accept() {
    try {
        const QFileInfo fileInfo(resolvePath());
        if (fileInfo.completeBaseName().isEmpty()) {
            throw Error("{}", tr("give the file a name.").toStdString());
        }
        if (!fileInfo.dir().exists()) {
            throw Error("{}", tr("there is no folder %1.").arg(fileInfo.path()).toStdString());
        }
        findExportFormat(resolvePath()).checkBox(m_boxEditor->enteredBox());
    } catch (const BoxLimitError& error) {
        showError(describeBoxLimit(error));
        return;
    } catch (const Error& error) {
        showError(QString::fromUtf8(error.what()));
        return;
    }
    if (confirmOverwriteExport(resolvePath(), this)) {
        QDialog::accept();
    }
}

bool confirmOverwriteExport(const QString& path, QWidget* parent) {
    constexpr qsizetype maxListedFiles = 4;
    const QStringList existingFiles = findExistingExportFiles(path);
    QMessageBox messageBox(
        QMessageBox::Question, ExportDialog::tr("Export"),
        ExportDialog::tr("%1 already has %2. Replace what is there?")
            .arg(QFileInfo(path).path(), existingFiles.mid(0, maxListedFiles).join(", ") +
                                             (existingFiles.size() > maxListedFiles ? "…" : "")),
        QMessageBox::Yes | QMessageBox::No, parent);
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.setDefaultButton(QMessageBox::No);
    return existingFiles.empty() || messageBox.exec() == QMessageBox::Yes;
}

} // namespace voxplan
