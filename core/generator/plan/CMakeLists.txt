voxplan_module(plan USES Voxplan::terrain PRIVATE Boost::headers SEPARATE StreetNetwork.cpp roads/Routing.cpp)

# Boost 1.74 derives from std::unary_function, which libc++ no longer has.
target_compile_definitions(voxplan_plan PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
