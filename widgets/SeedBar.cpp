#include "widgets/SeedBar.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/RecentList.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QSettings>
#include <QToolButton>

namespace voxplan {

constexpr const char* recentSeedsKey = "recentSeeds";

SeedBar::SeedBar(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_seedField(new QLineEdit) {
    // At up to four bytes per character, this stays within the document's limit for a seed.
    constexpr int maxSeedLength = 250;
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(6, 0, 6, 0);
    rowLayout->setSpacing(4);
    auto* label = new QLabel(tr("See&d"));
    label->setBuddy(m_seedField);
    rowLayout->addWidget(label);

    m_seedField->setObjectName("seed");
    m_seedField->setMaxLength(maxSeedLength);
    m_seedField->setFixedWidth(fontMetrics().horizontalAdvance('0') * 21);
    m_seedField->setToolTip(tr("Any number or text. The same seed always gives the same world."));
    connect(m_seedField, &QLineEdit::editingFinished, this, &SeedBar::commitSeed);
    connect(m_seedField, &QLineEdit::returnPressed, this, &SeedBar::seedEntered);
    QAction* seedMenuAction = m_seedField->addAction(loadIcon("recent"), QLineEdit::TrailingPosition);
    seedMenuAction->setObjectName("knownSeeds");
    seedMenuAction->setText(tr("Recent and starred seeds"));
    seedMenuAction->setShortcut(Qt::ALT | Qt::Key_Down);
    seedMenuAction->setShortcutContext(Qt::WidgetShortcut);
    connect(seedMenuAction, &QAction::triggered, this, &SeedBar::showSeedMenu);
    rowLayout->addWidget(m_seedField);

    auto* randomizeButton = new QToolButton;
    randomizeButton->setObjectName("dice");
    randomizeButton->setIcon(loadIcon("dice"));
    randomizeButton->setIconSize({20, 20});
    randomizeButton->setText(tr("New seed"));
    randomizeButton->setToolTip(tr("New seed (Ctrl+R)"));
    randomizeButton->setAutoRaise(true);
    connect(randomizeButton, &QToolButton::clicked, this, &SeedBar::randomizeSeed);
    rowLayout->addWidget(randomizeButton);

    addLock("terrain", tr("Terrain"), tr("Keep the land while the seed changes."));
    addLock("layout", tr("Layout"),
            tr("Keep the streets and buildings while the seed changes, as far as the land allows."));
    addLock("damage", tr("Damage"), tr("Keep the front line and the damage while the seed changes."));
    connect(&document, &Document::settingsChanged, this, &SeedBar::refresh);
    refresh();
}

void SeedBar::addLock(const char* key, const QString& label, const QString& helpText) {
    const SeedLock lock{JsonPointer("/seedLocks") / key, label, new QToolButton};
    lock.button->setObjectName(QString("lock-") + key);
    lock.button->setCheckable(true);
    lock.button->setAutoRaise(true);
    lock.button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    lock.button->setToolTip(helpText);
    connect(lock.button, &QToolButton::clicked, this, [this, lock](bool isLocked) {
        commitSeed();
        m_document.setValue((isLocked ? tr("Lock %1") : tr("Unlock %1")).arg(lock.label), lock.pointer,
                            isLocked ? Json(m_document.settings().seed) : Json());
    });
    layout()->addWidget(lock.button);
    m_locks.push_back(lock);
}

void SeedBar::randomizeSeed() {
    constexpr int seedUpperBound = 1'000'000'000;
    m_document.setValue(tr("New Seed"), JsonPointer("/seed"),
                        QRandomGenerator::global()->bounded(seedUpperBound));
}

void SeedBar::commitSeed() {
    const QString enteredText = m_seedField->text().trimmed();
    if (m_seedField->isModified() && !enteredText.isEmpty()) {
        m_document.setValue(tr("Change Seed"), JsonPointer("/seed"), enteredText.toStdString());
    }
    refresh();
}

void SeedBar::recordRecentSeed() {
    constexpr int maxRecentSeeds = 12;
    if (const QString seed = QString::fromStdString(m_document.settings().seed);
        std::exchange(m_lastRecordedSeed, seed) != seed) {
        addRecentEntry(recentSeedsKey, seed, maxRecentSeeds);
    }
}

void SeedBar::showSeedMenu() {
    constexpr int maxStarredSeeds = 20;
    constexpr int maxSeedWidth = 300;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QStringList starredSeeds;
    for (const std::string& seed : m_document.settings().review.listSeedsWithStatus(ReviewStatus::Starred)) {
        starredSeeds << QString::fromStdString(seed);
    }
    for (const QStringList& seeds :
         {QSettings().value(recentSeedsKey).toStringList(), starredSeeds.mid(0, maxStarredSeeds)}) {
        menu->addSeparator();
        for (const QString& seed : seeds) {
            menu->addAction(starredSeeds.contains(seed) ? loadIcon("starred") : QIcon(),
                            escapeMnemonics(fontMetrics().elidedText(seed, Qt::ElideRight, maxSeedWidth)),
                            this, [=, this] {
                                m_document.setValue(tr("Change Seed"), JsonPointer("/seed"),
                                                    seed.toStdString());
                            });
        }
    }
    menu->popup(m_seedField->mapToGlobal(m_seedField->rect().bottomLeft()));
}

void SeedBar::refresh() {
    recordRecentSeed();
    constexpr int maxLockedSeedWidth = 96;
    m_seedField->setText(QString::fromStdString(m_document.settings().seed));
    for (const SeedLock& lock : m_locks) {
        const Json& seed = m_document.json()[lock.pointer];
        const bool isLocked = !seed.is_null();
        const QString elidedSeed =
            isLocked ? fontMetrics().elidedText(QString::fromStdString(seed.get<std::string>()),
                                                Qt::ElideRight, maxLockedSeedWidth)
                     : "";
        lock.button->setChecked(isLocked);
        lock.button->setIcon(loadIcon(isLocked ? "locked" : "unlocked"));
        lock.button->setText(isLocked ? tr("%1: %2").arg(lock.label, escapeMnemonics(elidedSeed))
                                      : lock.label);
    }
}

} // namespace voxplan
