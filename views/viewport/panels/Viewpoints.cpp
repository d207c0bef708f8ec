#include "views/viewport/panels/Viewpoints.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentSchema.h"
#include "widgets/PlainText.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>

namespace voxplan {
namespace {

class ViewpointsMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    ViewpointsMenu(QMenu& parent, Document& document, Viewport& viewport)
        : QMenu(tr("&Viewpoints"), &parent), m_document(document), m_viewport(viewport) {
        addAction(tr("&Save Viewpoint…"), QKeySequence("Ctrl+B"), this, [this] {
            promptAndSaveViewpoint();
        })->setObjectName("saveViewpoint");
        addSeparator();
        connect(&document, &Document::settingsChanged, this, [this] { rebuildEntries(); });
        rebuildEntries();
    }

private:
    void rebuildEntries() {
        constexpr qsizetype maxShortcutCount = 9;
        qDeleteAll(std::exchange(m_entries, {}));
        for (const Viewpoint& viewpoint : m_document.settings().view.viewpoints) {
            const QString name = QString::fromStdString(viewpoint.name);
            const QKeySequence shortcut =
                m_entries.size() < maxShortcutCount ? QString("Alt+%1").arg(m_entries.size() + 1) : QString();
            m_entries << addAction(escapeMnemonics(name), shortcut, this, [this, viewpoint] {
                m_viewport.setMode(CameraRig::Mode::Orbit);
                m_viewport.setCamera({viewpoint.position, viewpoint.target, viewpoint.orthographic});
            });
        }
    }

    void promptAndSaveViewpoint() {
        Settings settings = m_document.settings();
        std::vector<Viewpoint>& viewpoints = settings.view.viewpoints;
        const auto isNameInUse = [&](const QString& name) {
            return std::ranges::count(viewpoints, name.normalized(QString::NormalizationForm_C).toStdString(),
                                      &Viewpoint::name) > 0;
        };
        const auto makeUniqueName = [&](const QString& baseName, int number) {
            while (isNameInUse(baseName + " " + QString::number(number))) {
                ++number;
            }
            return baseName + " " + QString::number(number);
        };
        const QString name = QInputDialog::getText(&m_viewport, tr("Save Viewpoint"), tr("Name:"),
                                                   QLineEdit::Normal, makeUniqueName(tr("Viewpoint"), 1))
                                 .trimmed();
        if (name.isEmpty()) {
            return;
        }
        // Round to 0.001 voxel, which is precise enough and keeps the file readable.
        const auto roundPosition = [](Vec3 position) {
            return Vec3{std::round(position.x * 1000) / 1000, std::round(position.y * 1000) / 1000,
                        std::round(position.z * 1000) / 1000};
        };
        const Camera camera = m_viewport.rig().camera();
        viewpoints.push_back({(isNameInUse(name) ? makeUniqueName(name, 2) : name).toStdString(),
                              roundPosition(camera.position), roundPosition(camera.target),
                              camera.orthographic});
        try {
            m_document.changeSettings(tr("Save Viewpoint"), fromJson(toJson(settings)));
        } catch (const Error& error) {
            showErrorDialog(&m_viewport, tr("The viewpoint was not saved."), QString::fromUtf8(error.what()));
        }
    }

    Document& m_document;
    Viewport& m_viewport;
    QList<QAction*> m_entries;
};

} // namespace

void addViewpointsMenu(QMenu& parent, Document& document, Viewport& viewport) {
    parent.addMenu(new ViewpointsMenu(parent, document, viewport));
}

} // namespace voxplan
