-- A Luanti mod. For each FILE in the setting "schematics", writes FILE.txt in the output format of read-schem.js.
-- Then stops the server.
local function write_summary(path)
	local schematic = minetest.read_schematic(path, {})
	local size, solid_count, first_index_by_name = schematic.size, 0, {}
	for index, node in ipairs(schematic.data) do
		assert(minetest.registered_nodes[node.name], node.name .. " is not a node of Minetest Game")
		solid_count = solid_count + (node.name == "air" and 0 or 1)
		first_index_by_name[node.name] = first_index_by_name[node.name] or index - 1
	end
	local lines = { "filled " .. solid_count }
	for _, marker in ipairs({ "gold", "diamond" }) do
		local marker_index = first_index_by_name["default:stone_with_" .. marker] or 0
		-- Luanti's Z axis points north.
		local south_offset = size.z - 1 - math.floor(marker_index / size.x / size.y)
		table.insert(lines, ("%s %d %d %d"):format(marker, marker_index % size.x, math.floor(marker_index / size.x) % size.y, south_offset))
	end
	assert(minetest.safe_file_write(path .. ".txt", table.concat(lines, "\n") .. "\n"))
end

minetest.after(0, function()
	for name in minetest.settings:get("schematics"):gmatch("%S+") do
		write_summary(minetest.get_worldpath() .. "/" .. name)
	end
	minetest.request_shutdown()
end)
