#pragma once

#include "core/generator/terrain/NodeTypes.h"

namespace voxplan {

/// The index of an instruction in a Program, which also identifies its result.
using Register = size_t;

struct Instruction {
    NodeKind kind;
    const NodeType* type;
    NodeParameters parameters;
    std::array<Register, maxNodeInputs> inputs{};
    /// Added to the sample position.
    Vec2i offset;
    bool dependsOnY = false;
    /// The number of instruction inputs that use this result. Externally requested results have an extra
    /// count, so that they are retained: outputs, hoisted results, and the inputs of Min and Max in the
    /// density.
    uint32_t useCount = 0;
    /// The index into `VoxelWork::hoisted` or `VoxelWork::latticeNoises`, if the instruction is in either.
    size_t workIndex = 0;
    /// One bit for each input that must be evaluated. One other input may be a constant, stored in `constant`
    /// as one SIMD vector.
    uint8_t computedInputMask = 0;
    std::array<float, maxSimdLanes> constant{};
};

/// The instructions behind Y-dependent results, grouped by evaluation frequency.
struct VoxelWork {
    /// Evaluated once per column.
    std::vector<Register> hoisted;
    /// Evaluated once per lattice point.
    std::vector<Register> latticeNoises;
    /// Evaluated for each voxel whose bounds are ambiguous. In topological order.
    std::vector<Register> perVoxel;
};

/// The subset of a VoxelWork that a group of columns requires.
struct ExecutionMap {
    /// Indexed by register.
    std::vector<uint8_t> isRequired;
    std::vector<Register> steps;
};

/// A compiled Graph: offsets are resolved, and per-column work is separated from per-voxel work.
struct Program {
    /// Throws an Error if `graph` violates the constraints in Graph.h.
    explicit Program(const Graph& graph);

    /// Returns whether the ground is a density, which requires a GroundSearch.
    bool canOverhang() const { return instructions[ground].dependsOnY; }
    /// Fills `executionMap` with the steps of `work` that a group of columns requires, given the `bounds` of
    /// their hoisted results. Omits constants and unselected Blend inputs. Writes the constants' bounds to
    /// `bounds`.
    void buildExecutionMap(const VoxelWork& work, std::vector<Bounds>& bounds,
                           ExecutionMap& executionMap) const;
    /// Computes the bounds of each step in `executionMap` over `altitudes`. `bounds` must already hold those
    /// of the other instructions.
    void propagateBounds(const ExecutionMap& executionMap, Bounds altitudes,
                         std::vector<Bounds>& bounds) const;

    /// Unique per program, even if an address is reused.
    uint64_t serial = 0;
    std::vector<Instruction> instructions;
    Register ground = 0;
    Register density = 0;
    std::optional<Register> waterLevel;
    std::vector<Register> outputChannels;
    /// Empty unless `canOverhang()`.
    VoxelWork groundWork;
    /// Includes `groundWork`.
    VoxelWork densityWork;
};

} // namespace voxplan
