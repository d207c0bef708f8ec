#include "views/plan/PlanEditor.h"

#include "core/generator/base/Error.h"
#include "views/plan/tools/DrawingTools.h"
#include "views/plan/tools/MeasureTool.h"
#include "widgets/Icons.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>

namespace voxplan {

PlanEditor::PlanEditor(Document& document, PlanView& view)
    : QObject(&view),
      m_document(document),
      m_view(view),
      m_selectTool(document, [this](const Element& element) { return canPick(element); }),
      m_messageLabel(new QLabel(&view)) {
    m_messageLabel->setObjectName("planNotice");
    m_messageLabel->setTextFormat(Qt::PlainText);
    m_messageLabel->setWordWrap(true);
    m_messageLabel->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_messageLabel->move(8, 8);
    m_messageLabel->hide();
    m_messageTimer.setSingleShot(true);
    m_messageTimer.setInterval(6000);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    connect(&m_messageTimer, &QTimer::timeout, m_messageLabel, &QWidget::hide);
    connect(&view, &PlanView::clicked, this, &PlanEditor::onClicked);
    connect(&view, &PlanView::overlayPaintRequested, this, [this](MapPen& pen) {
        if (m_isActive) {
            m_markers.paint(pen, m_document, m_view.mapStyle());
            tool().paint(pen, m_pointer);
        }
    });
    const auto invalidateMarkers = [this] {
        m_markers.invalidate();
        if (m_isActive) {
            m_view.viewport()->update();
        }
    };
    connect(&document, &Document::settingsChanged, this, invalidateMarkers);
    connect(&document, &Document::worldChanged, this, invalidateMarkers);
    connect(&document, &Document::replaced, this, &PlanEditor::toolResetRequested);
}

void PlanEditor::setActive(bool isActive) {
    if (std::exchange(m_isActive, isActive) != isActive) {
        Q_EMIT toolResetRequested();
        Q_EMIT activeChanged(isActive);
    }
}

void PlanEditor::activateTool(std::unique_ptr<PlanTool> tool) {
    this->tool().cancel();
    m_pressPosition.reset();
    m_tool = std::move(tool);
    m_view.viewport()->setCursor(m_tool ? Qt::CrossCursor : Qt::ArrowCursor);
    m_view.viewport()->update();
}

void PlanEditor::activateSelectTool() {
    activateTool(nullptr);
}

void PlanEditor::activateMeasureTool() {
    auto tool = std::make_unique<MeasureTool>(m_document);
    connect(tool.get(), &MeasureTool::measured, this,
            [this](const QString& result) { showMessage(result, false); });
    activateTool(std::move(tool));
}

void PlanEditor::activateDrawingTool(const PlanEdit& prototype) {
    activateTool(createDrawingTool(m_document, prototype));
}

void PlanEditor::setLayers(PlanLayers hiddenLayers, PlanLayers lockedLayers) {
    m_lockedLayers = lockedLayers;
    m_view.setMapStyle({m_view.mapStyle().overlay, hiddenLayers});
    ElementIds pickableIds;
    for (const Element& element : m_document.selectedElements()) {
        if (canPick(element)) {
            pickableIds.push_back(element.id());
        }
    }
    m_document.selectElements(pickableIds);
}

bool PlanEditor::canPick(const Element& element) const {
    const PlanLayers unpickableLayers = m_lockedLayers | m_view.mapStyle().hiddenLayers;
    // These elements have no outline on the map while the editor is inactive.
    const bool isGuide = element.edit.kind == PlanEdit::Kind::District ||
                         element.edit.kind == PlanEdit::Kind::OldTown || element.edit.isStroke() ||
                         element.edit.isRemoved();
    return !unpickableLayers[static_cast<size_t>(getPlanLayer(element.edit.kind))] &&
           (m_isActive || !isGuide) &&
           !(element.isStored &&
             (m_lockedLayers[static_cast<size_t>(PlanLayer::Edits)] ||
              (element.edit.isRemoved() && unpickableLayers[static_cast<size_t>(PlanLayer::Edits)])));
}

void PlanEditor::showMessage(const QString& text, bool isError) {
    m_messageLabel->setStyleSheet(QString(errorStyleSheet) +
                                  (isError ? "" : "background: rgba(16, 18, 20, 200);"));
    m_messageLabel->setText(text);
    m_messageLabel->setFixedWidth(
        std::min(m_messageLabel->fontMetrics().size(0, text).width() + 28, m_view.width() - 16));
    m_messageLabel->resize(m_messageLabel->width(), m_messageLabel->heightForWidth(m_messageLabel->width()));
    m_messageLabel->setVisible(!text.isEmpty());
    isError ? m_messageTimer.start() : m_messageTimer.stop();
    m_view.viewport()->update();
}

void PlanEditor::tryEdit(const std::function<void()>& applyEdit) {
    try {
        if (m_document.world()) {
            applyEdit();
        }
    } catch (const Error& error) {
        showMessage(tr("Not changed: %1").arg(QString::fromUtf8(error.what())), true);
    }
    m_view.viewport()->update();
}

PointerState PlanEditor::createPointerState(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {m_view.toWorldPosition(pixel), 1 / m_view.transform().m11(), modifiers,
            m_isSnapEnabled && !modifiers.testFlag(Qt::ShiftModifier)};
}

void PlanEditor::onClicked(QPointF pixel, Qt::MouseButton button) {
    if (!m_document.world() || button == Qt::MiddleButton) {
        return;
    }
    if (m_isActive && (tool().cancel() || m_pressPosition)) {
        m_pressPosition.reset();
        m_view.viewport()->update();
        return;
    }
    const PointerState pointer = createPointerState(pixel, {});
    const std::optional<Element> element = m_selectTool.pickElement(pointer);
    // A right click on a selected element applies to the entire selection.
    const bool isOnSelection =
        button == Qt::RightButton &&
        (m_selectTool.pickHandle(pointer) ||
         (element && std::ranges::count(m_document.selectedElementIds(), element->id()) > 0));
    if (!isOnSelection) {
        m_document.selectElements(element ? ElementIds{element->id()} : ElementIds());
    }
    if (m_isActive) {
        Q_EMIT contextMenuRequested(pointer, m_view.viewport()->mapToGlobal(pixel.toPoint()));
    }
}

bool PlanEditor::handleMouseEvent(const QMouseEvent& event) {
    constexpr double dragThreshold = 4;
    const PointerState pointer = createPointerState(event.position(), event.modifiers());
    m_pointer = pointer;
    if (event.type() == QEvent::MouseMove) {
        m_hasDragged =
            m_pressPosition &&
            (m_hasDragged || (event.position() - *m_pressPosition).manhattanLength() > dragThreshold);
        tryEdit([&] {
            if (m_hasDragged) {
                tool().onDrag(pointer);
            }
        });
        return false;
    }
    // With the select tool, PlanView handles the double click.
    if (event.button() != Qt::LeftButton || (event.type() == QEvent::MouseButtonDblClick && !m_tool)) {
        return false;
    }
    if (event.type() != QEvent::MouseButtonRelease) {
        m_pressPosition = event.position();
        m_hasDragged = false;
        m_view.disableAutoFit();
        // The second press of a double click adds no element, and ends a street chain.
        tryEdit([&] {
            event.type() == QEvent::MouseButtonDblClick ? static_cast<void>(tool().cancel())
                                                        : tool().onPress(pointer);
        });
    } else if (std::exchange(m_pressPosition, {})) {
        tryEdit([&] { tool().onRelease(pointer, m_hasDragged); });
    }
    return true;
}

void PlanEditor::handleEscapeKey() {
    m_pressPosition.reset();
    if (!tool().cancel()) {
        m_tool ? Q_EMIT toolResetRequested() : m_document.selectElements({});
    }
    m_view.viewport()->update();
}

bool PlanEditor::eventFilter(QObject* watched, QEvent* event) {
    if (!m_isActive) {
        return false;
    }
    if (const auto* mouseEvent = dynamic_cast<QMouseEvent*>(event);
        mouseEvent != nullptr && watched == m_view.viewport()) {
        return handleMouseEvent(*mouseEvent);
    }
    // Keyboard focus follows the pointer, unless a text input has the focus.
    if (const QWidget* focusedWidget = QApplication::focusWidget();
        event->type() == QEvent::Enter &&
        (focusedWidget == nullptr || !focusedWidget->testAttribute(Qt::WA_InputMethodEnabled))) {
        m_view.setFocus();
    }
    if (event->type() == QEvent::Leave && !m_pressPosition) {
        m_pointer.reset();
    }
    // Block shortcuts during a drag, because they could modify the document state that the drag is based on.
    if (event->type() == QEvent::ShortcutOverride && m_pressPosition) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        handleEscapeKey();
        return true;
    }
    return false;
}

} // namespace voxplan
