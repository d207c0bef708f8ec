#include "core/generator/terrain/Program.h"

#include "core/generator/base/Error.h"
#include "core/generator/terrain/LipschitzBounds.h"

#include <atomic>
#include <map>
#include <ranges>

namespace voxplan {
namespace {

class Compiler {
public:
    /// Unset for a node's normal value. If set, the node is sampled at this column offset, with no
    /// interpolation.
    using SampleOffset = std::optional<Vec2i>;

    Compiler(const Graph& graph, std::vector<Instruction>& instructions)
        : m_graph(graph), m_instructions(instructions), m_lipschitzBounds(estimateLipschitzBounds(graph)) {}

    Register compile(NodeId id, SampleOffset offset = {}) {
        if (const auto cached = m_registersByNode.find({id, offset}); cached != m_registersByNode.end()) {
            return cached->second;
        }
        const Register result = translateNode(id, offset);
        return m_registersByNode[{id, offset}] = result;
    }

    Register compile2D(NodeId id, SampleOffset offset = {}) {
        const Register result = compile(id, offset);
        if (m_instructions[result].dependsOnY) {
            throw Error("terrain node {} ({}) depends on Y, but is connected to an input that must be "
                        "independent of Y.",
                        id, m_instructions[result].type->name);
        }
        return result;
    }

private:
    Register translateNode(NodeId id, SampleOffset offset) {
        const Node& node = m_graph.nodes().at(id);
        const NodeType& type = getNodeType(node.kind);
        if (node.inputs.size() != type.inputCount ||
            std::ranges::any_of(node.inputs, [&](NodeId inputId) { return inputId >= id; })) {
            throw Error("terrain node {} ({}) needs {} inputs from earlier nodes.", id, type.name,
                        type.inputCount);
        }
        if (node.kind == NodeKind::Offset) {
            return compile2D(node.inputs[0], offset.value_or(Vec2i{}) + std::get<Vec2i>(node.parameters));
        }
        if (node.kind == NodeKind::Interpolated && offset) {
            return compile2D(node.inputs[0], offset);
        }
        if (!offset && (node.kind == NodeKind::Interpolated || m_lipschitzBounds[id].value_or(0) > 0)) {
            return addInstruction(
                id,
                {NodeKind::Interpolated, &getNodeType(NodeKind::Interpolated), {}, {compile2D(id, Vec2i{})}});
        }
        const bool readsColumn = type.computeBounds == nullptr && node.kind != NodeKind::WorldY;
        Instruction instruction{
            node.kind,      &type, node.parameters, {}, readsColumn ? offset.value_or(Vec2i{}) : Vec2i{},
            type.dependsOnY};
        for (size_t port = 0; port < type.inputCount; ++port) {
            instruction.inputs[port] =
                readsColumn ? compile2D(node.inputs[port], offset) : compile(node.inputs[port], offset);
            instruction.dependsOnY |= m_instructions[instruction.inputs[port]].dependsOnY;
        }
        return addInstruction(id, std::move(instruction));
    }

    /// Emits one instruction for a node that compiles identically under two offsets.
    Register addInstruction(NodeId id, Instruction instruction) {
        const auto [entry, isNew] = m_registersBySignature.try_emplace(
            {id, instruction.kind, instruction.inputs, instruction.offset}, m_instructions.size());
        if (isNew) {
            for (size_t port = 0; port < instruction.type->inputCount; ++port) {
                Instruction& input = m_instructions[instruction.inputs[port]];
                ++input.useCount;
                const bool isConstantSlotFree = instruction.computedInputMask == (1U << port) - 1;
                if (input.kind == NodeKind::Constant && instruction.type->acceptsConstants() &&
                    isConstantSlotFree) {
                    instruction.constant.fill(std::get<float>(input.parameters));
                } else {
                    instruction.computedInputMask |= static_cast<uint8_t>(1U << port);
                }
            }
            m_instructions.push_back(std::move(instruction));
        }
        return entry->second;
    }

    const Graph& m_graph;
    std::vector<Instruction>& m_instructions;
    std::vector<std::optional<double>> m_lipschitzBounds;
    std::map<std::pair<NodeId, SampleOffset>, Register> m_registersByNode;
    std::map<std::tuple<NodeId, NodeKind, std::array<Register, maxNodeInputs>, Vec2i>, Register>
        m_registersBySignature;
};

void classifyWork(Program& program, Register result, VoxelWork& work, std::vector<bool>& visited) {
    if (visited[result]) {
        return;
    }
    visited[result] = true;
    const Instruction& instruction = program.instructions[result];
    if (instruction.kind == NodeKind::Noise3D) {
        program.instructions[result].workIndex = work.latticeNoises.size();
        work.latticeNoises.push_back(result);
    } else if (instruction.dependsOnY || instruction.kind == NodeKind::Constant) {
        for (size_t port = 0; port < instruction.type->inputCount; ++port) {
            classifyWork(program, instruction.inputs[port], work, visited);
        }
        work.perVoxel.push_back(result);
    } else {
        program.instructions[result].workIndex = work.hoisted.size();
        work.hoisted.push_back(result);
    }
}

} // namespace

Program::Program(const Graph& graph) {
    static std::atomic<uint64_t> programCount = 0;
    serial = ++programCount;
    Compiler compiler(graph, instructions);
    ground = compiler.compile(graph.ground);
    density = compiler.compile(graph.density);
    if (graph.waterLevel) {
        waterLevel = compiler.compile2D(*graph.waterLevel);
    }
    for (const NodeId channel : graph.outputChannels) {
        outputChannels.push_back(compiler.compile(channel));
    }
    std::vector<bool> visited(instructions.size());
    if (canOverhang()) {
        classifyWork(*this, ground, groundWork, visited);
    }
    densityWork = groundWork;
    classifyWork(*this, density, densityWork, visited);
    std::vector<Register> retained{ground, density, waterLevel.value_or(ground)};
    retained.append_range(outputChannels);
    retained.append_range(densityWork.hoisted);
    for (const Register result : densityWork.perVoxel) {
        if (const Instruction& step = instructions[result];
            step.kind == NodeKind::Min || step.kind == NodeKind::Max) {
            retained.insert(retained.end(), {step.inputs[0], step.inputs[1]});
        }
    }
    for (const Register result : retained) {
        ++instructions[result].useCount;
    }
}

void Program::buildExecutionMap(const VoxelWork& work, std::vector<Bounds>& bounds,
                                ExecutionMap& executionMap) const {
    executionMap.isRequired.assign(instructions.size(), 0);
    executionMap.isRequired[ground] = executionMap.isRequired[density] = 1;
    executionMap.steps.clear();
    for (const Register result : work.perVoxel | std::views::reverse) {
        const Instruction& step = instructions[result];
        if (step.kind == NodeKind::Constant) {
            bounds[result] = step.type->computeBounds(step.parameters, nullptr);
        } else if (executionMap.isRequired[result] != 0) {
            executionMap.steps.push_back(result);
            const Instruction& fractionInput = instructions[step.inputs[2]];
            const bool hasFractionBounds = step.kind == NodeKind::Blend && !fractionInput.dependsOnY &&
                                           fractionInput.kind != NodeKind::Constant;
            const Bounds fractionBounds = hasFractionBounds ? bounds[step.inputs[2]] : Bounds{0, 1};
            for (size_t port = 0; port < step.type->inputCount; ++port) {
                const bool isSkipped =
                    (port == 0 && fractionBounds.low >= 1) || (port == 1 && fractionBounds.high <= 0);
                executionMap.isRequired[step.inputs[port]] |= isSkipped ? 0 : 1;
            }
        }
    }
    std::ranges::reverse(executionMap.steps);
}

void Program::propagateBounds(const ExecutionMap& executionMap, Bounds altitudes,
                              std::vector<Bounds>& bounds) const {
    for (const Register result : executionMap.steps) {
        const Instruction& step = instructions[result];
        const Bounds inputBounds[] = {bounds[step.inputs[0]], bounds[step.inputs[1]], bounds[step.inputs[2]]};
        bounds[result] = step.kind == NodeKind::WorldY
                             ? altitudes
                             : step.type->computeBounds(step.parameters, inputBounds);
    }
}

} // namespace voxplan
