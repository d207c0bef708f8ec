voxplan_module(reports USES Voxplan::maps Voxplan::review PRIVATE Voxplan::export)
target_compile_definitions(voxplan_reports PRIVATE VOXPLAN_VERSION="${PROJECT_VERSION}")
voxplan_embed_text(voxplan_reports ReportStyle.inc ${PROJECT_SOURCE_DIR}/resources/report.css)
