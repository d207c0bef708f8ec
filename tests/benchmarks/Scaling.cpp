#include "Scaling.h"

#include "Sampling.h"
#include "StallMonitor.h"
#include "Workloads.h"
#include "core/engine/mesh/Mesher.h"
#include "core/engine/store/LoadedBox.h"
#include "core/generator/base/Error.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/DocumentText.h"
#include "core/io/export/DefaultBox.h"
#include "core/io/files/OutputFile.h"
#include "views/plan/PlanView.h"
#include "widgets/SeedBar.h"

#include <QProcess>
#include <QTemporaryDir>

namespace voxplan {

namespace {

/// Measurements by label, in insertion order.
class ScalingTable {
public:
    void addSample(const std::string& label, double value) {
        const auto row = std::ranges::find(m_rows, label, &Row::label);
        (row == m_rows.end() ? m_rows.emplace_back(label) : *row).samples.at(m_column).push_back(value);
    }

    template <typename Job>
    void timeJob(const std::string& label, Job&& job) {
        QElapsedTimer timer;
        timer.start();
        job();
        addSample(label + ", ms", getElapsedMilliseconds(timer));
    }

    void setColumn(size_t column) { m_column = column; }

    void print(const Workload& workload) const {
        fmt::print("\n{:<44}{:>10}{:>10}\n", workload.name, fmt::join(workload.sizes, ""), "ratio");
        for (const Row& row : m_rows) {
            std::array<double, 3> medians{};
            std::ranges::transform(row.samples, medians.begin(), [](const auto& samples) {
                return samples.empty() ? std::nan("") : computeMedian(samples);
            });
            fmt::print("  {:<42}{:>10.1f}{:>10.1f}\n", row.label, fmt::join(medians, ""),
                       medians[2] / medians[1]);
        }
        std::fflush(stdout);
    }

private:
    struct Row {
        std::string label;
        std::array<std::vector<double>, 3> samples;
    };

    std::vector<Row> m_rows;
    size_t m_column = 0;
};

void timeLibrary(const Settings& settings, ScalingTable& table) {
    Progress progress;
    std::string text;
    std::shared_ptr<const World> world;
    std::optional<LoadedBox> voxels;
    table.timeJob("Library: write", [&] { text = formatDocument(settings); });
    table.timeJob("Library: read", [&] { parseDocument(text); });
    table.timeJob("Library: plan", [&] { world = World::create(settings); });
    table.timeJob("Library: voxels", [&] { voxels.emplace(*world, computeDefaultBox(*world), progress); });
    table.timeJob("Library: mesh on one thread", [&] {
        Mesher mesher(world->palette());
        forEach(voxels->box().toGridCoordinates(chunkSize),
                [&](Vec3i chunk) { mesher.meshChunk(voxels->store(), chunk); });
    });
}

void timeCommandLine(const QString& documentPath, const QTemporaryDir& directory, ScalingTable& table) {
    for (const QString& command : QStringList{
             "stats", "check", "plan -o out.png", "map --layer biome -o out.png",
             "visibility --camera 0,90,200 --look 0,30,0", "render -o out.png", "export -o out.glb"}) {
        const std::string label = "Command line: " + command.section(' ', 0, 0).toStdString();
        QProcess process;
        process.setWorkingDirectory(directory.path());
        table.timeJob(label, [&] {
            process.start("/usr/bin/time",
                          QStringList{"-f", "%M", QCoreApplication::applicationDirPath() + "/voxplan"} +
                                  command.split(' ')
                              << documentPath);
            process.waitForFinished(-1);
        });
        const QByteArray standardError = process.readAllStandardError().trimmed();
        // `check` exits with 1 if the world has a problem.
        if (process.exitCode() > 1) {
            throw Error("{}: {}", label, standardError.toStdString());
        }
        table.addSample(label + ", MiB", standardError.split('\n').back().toDouble() / 1024);
    }
}

void waitForMap(MainWindow& window) {
    waitUntil([&] { return !window.document().planningJob().isRunning() && window.planView().isUpToDate(); });
}

void waitForAllViews(MainWindow& window) {
    waitForMap(window);
    waitUntil(
        [&] { return window.viewport().isUpToDate() && window.workspaces().climateCoverage().isUpToDate(); });
}

/// Times one edit in each editor, and undoes it.
void timeEditorActions(MainWindow& window, ScalingTable& table) {
    Document& document = window.document();
    const auto timeEdit = [&](const std::string& label, const auto& edit) {
        table.timeJob("Window: " + label + ", to the map", [&] {
            table.timeJob("Window: " + label + ", taken", edit);
            waitForMap(window);
        });
        document.undoStack().undo();
        waitForAllViews(window);
    };
    timeEdit("a zone changed",
             [&] { document.setValue("", JsonPointer("/biomes/0/zones/0/moisture"), {0.01, 0.5}); });
    timeEdit("the sea raised", [&] {
        document.setValue("", JsonPointer("/terrain/seaLevel"), document.settings().terrain.seaLevel + 1);
    });
    timeEdit("a voxel dug", [&] {
        const std::vector removedCells{toVec3i({}, findStandingElevation(*document.world(), {}) - 1)};
        document.editVoxels("", withEdit(document.settings().voxelEdits, removedCells, VoxelEdit{}));
    });
    if (const auto world = document.world(); !world->plan().districts.empty()) {
        const auto& district = world->plan().districts.front();
        timeEdit("a building moved", [&] {
            document.changePlan("", [&](PlanEditTransaction& transaction) {
                transaction.moveElements(
                    {{PlanEdit::Kind::Building, district.id, district.buildings.at(0).id.bits()}}, {8, 0});
            });
        });
    }
}

void timeWindow(MainWindow& window, const QString& documentPath, ScalingTable& table) {

    table.timeJob("Window: open, to the map", [&] {
        window.files().open(documentPath);
        waitForMap(window);
    });
    waitForAllViews(window);
    StallMonitor stallMonitor(window.viewport());
    table.timeJob("Window: new seed, to the view meshed", [&] {
        table.timeJob("Window: new seed, to the map", [&] {
            window.seedBar().randomizeSeed();
            waitForMap(window);
        });
        waitUntil([&] { return window.viewport().streamStatus().isComplete(); });
    });
    waitForAllViews(window);
    table.addSample("Window: its longest stall, ms", stallMonitor.updateMaxStall());
    timeEditorActions(window, table);
    table.timeJob("Window: save", [&] { window.files().save(); });
}

} // namespace

void timeScaling(MainWindow& window, std::string_view namePrefix) {
    constexpr int seedCount = 3;
    const QTemporaryDir directory;
    const QString documentPath = directory.filePath("world.voxplan");
    for (const Workload& workload : getWorkloads()) {
        if (!std::string_view(workload.name).starts_with(namePrefix)) {
            continue;
        }
        ScalingTable table;
        for (int iteration = 0; iteration < seedCount; ++iteration) {
            const std::string seed = generateRandomSeed();
            for (size_t sizeIndex = 0; sizeIndex < workload.sizes.size(); ++sizeIndex) {
                Settings settings = workload.createSettings(workload.sizes[sizeIndex]);
                settings.seed = seed;
                writeText(documentPath, formatDocument(settings));
                table.setColumn(sizeIndex);
                timeLibrary(settings, table);
                timeCommandLine(documentPath, directory, table);
                timeWindow(window, documentPath, table);
            }
        }
        table.print(workload);
    }
}

} // namespace voxplan
