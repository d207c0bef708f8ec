#pragma once

// Boost 1.74, which OpenVDB includes, casts out-of-range integers to enums, which Clang rejects.
#define BOOST_MPL_AUX_STATIC_CAST_HPP_INCLUDED
#define BOOST_MPL_AUX_STATIC_CAST(T, value) static_cast<T>(__is_enum(T) ? 0 : (value))
