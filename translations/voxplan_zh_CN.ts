<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source> Did you mean {}?</source>
        <translation>是指 {} 吗？</translation>
    </message>
    <message>
        <source> The choices are: {}.</source>
        <translation>可选值：{}。</translation>
    </message>
    <message>
        <source> To empty a voxel, use an edit of the kind &quot;dig&quot;.</source>
        <translation>要清空体素，请使用 &quot;dig&quot; 类型的编辑。</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> 或 .</translation>
    </message>
    <message>
        <source>, and in {} more places</source>
        <translation>，以及另外 {} 处</translation>
    </message>
    <message>
        <source>--shard: expected K/N, with K from 1 to N, but found {}.</source>
        <translation>--shard：应为 K/N（K 从 1 到 N），实际为 {}。</translation>
    </message>
    <message>
        <source>.glb, .obj, .vox, .vdb, .schem, .mts, .png or .r16</source>
        <translation>.glb、.obj、.vox、.vdb、.schem、.mts、.png 或 .r16</translation>
    </message>
    <message>
        <source>.html, .png or .csv</source>
        <translation>.html、.png 或 .csv</translation>
    </message>
    <message>
        <source>.png, .svg or .geojson</source>
        <translation>.png、.svg 或 .geojson</translation>
    </message>
    <message>
        <source>.voxplan or .json</source>
        <translation>.voxplan 或 .json</translation>
    </message>
    <message>
        <source>/format: this is format {}, from a newer Voxplan. This one reads up to format {}.</source>
        <translation>/format：这是格式 {}，来自更新的 Voxplan。本版本最高可读取格式 {}。</translation>
    </message>
    <message>
        <source>/review/criteria/{}: its min, {}, is above its max, {}.</source>
        <translation>/review/criteria/{}：最小值 {} 大于最大值 {}。</translation>
    </message>
    <message>
        <source>/review/criteria/{}: {} is not a metric that this world can be scored by.</source>
        <translation>/review/criteria/{}：{} 不是可用于为此世界评分的指标。</translation>
    </message>
    <message>
        <source>/review/seeds/{}: the seed {} is both starred and rejected. Delete one of its entries.</source>
        <translation>/review/seeds/{}：种子 {} 既被加星又被否决。请删除其中一条。</translation>
    </message>
    <message>
        <source>0 under districts&apos; sites and 1 away from them. Far fades over a longer way, to keep mountains off.</source>
        <translation>在城区选址处为 0，远离处为 1。“远”的过渡更长，用于避开山脉。</translation>
    </message>
    <message>
        <source>1 world</source>
        <translation>1 个世界</translation>
    </message>
    <message>
        <source>16-bit heights, and biome masks</source>
        <translation>16 位高度及生物群系遮罩</translation>
    </message>
    <message>
        <source>; needs voxels</source>
        <translation>；需要体素</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>A .voxplan file or a preset to open</source>
        <translation>要打开的 .voxplan 文件或预设</translation>
    </message>
    <message>
        <source>A .voxplan file, or a preset: {}</source>
        <translation>.voxplan 文件或预设：{}</translation>
    </message>
    <message>
        <source>A building of district {} stands below the water level</source>
        <translation>城区 {} 的一栋建筑低于水位</translation>
    </message>
    <message>
        <source>A building of district {} stands on a street</source>
        <translation>城区 {} 的一栋建筑压在街道上</translation>
    </message>
    <message>
        <source>A condition, such as &apos;gates&gt;=4&apos;; repeat it for &quot;and&quot;</source>
        <translation>条件，如 &apos;gates&gt;=4&apos;；重复使用表示“且”</translation>
    </message>
    <message>
        <source>A door in district {} cannot be reached from its market</source>
        <translation>城区 {} 的一扇门无法从集市到达</translation>
    </message>
    <message>
        <source>A gate of district {} cannot be reached from its market</source>
        <translation>城区 {} 的一座城门无法从集市到达</translation>
    </message>
    <message>
        <source>A height that sites stay under. With none, coast districts get a shore of their own.</source>
        <translation>选址不会超过的高度。留空时，沿海城区会生成自己的海岸。</translation>
    </message>
    <message>
        <source>A minus B.</source>
        <translation>A 减 B。</translation>
    </message>
    <message>
        <source>A or B, with a hard edge between.</source>
        <translation>A 或 B，其间为硬边界。</translation>
    </message>
    <message>
        <source>A over B. Dividing by 0 gives 0.</source>
        <translation>A 除以 B。除以 0 得 0。</translation>
    </message>
    <message>
        <source>A plant is one voxel of this.</source>
        <translation>一株植物就是此材质的一个体素。</translation>
    </message>
    <message>
        <source>A plus B.</source>
        <translation>A 加 B。</translation>
    </message>
    <message>
        <source>A power line beside each highway, or leading away from a district that has none.</source>
        <translation>每条公路旁的输电线；没有公路的城区则有一条向外延伸的输电线。</translation>
    </message>
    <message>
        <source>A render of {}</source>
        <translation>{} 的渲染图</translation>
    </message>
    <message>
        <source>A road climbs {:.1f}%, over its budget of {:.1f}%</source>
        <translation>一条道路坡度为 {:.1f}%，超过上限 {:.1f}%</translation>
    </message>
    <message>
        <source>A road lies across the water line</source>
        <translation>一条道路横在水线上</translation>
    </message>
    <message>
        <source>A road runs under the water level</source>
        <translation>一条道路低于水位</translation>
    </message>
    <message>
        <source>A times B.</source>
        <translation>A 乘 B。</translation>
    </message>
    <message>
        <source>A value in its range fits fully. The score is the weighted mean of the fits.</source>
        <translation>数值在范围内即完全符合。得分是各项符合度的加权平均。</translation>
    </message>
    <message>
        <source>A wandering shift, for the Warp input of other nodes.</source>
        <translation>游移的偏移量，用于其他节点的“扭曲”输入。</translation>
    </message>
    <message>
        <source>A {1}-voxel piece of {0} hangs in the air</source>
        <translation>一块 {1} 个体素的 {0} 悬在空中</translation>
    </message>
    <message>
        <source>Above 0 on land and below 0 at sea. It keeps the origin and the districts dry, and gives coast districts their shore.</source>
        <translation>陆地上大于 0，海上小于 0。它使原点和城区保持干燥，并为沿海城区生成海岸。</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>点缀色</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>点缀色</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加</translation>
    </message>
    <message>
        <source>Add --help to see the options.</source>
        <translation>加上 --help 可查看选项。</translation>
    </message>
    <message>
        <source>Add a model, a heightmap or biomes to a document</source>
        <translation>向文档添加模型、高度图或生物群系</translation>
    </message>
    <message>
        <source>Add another document or preset; may be repeated</source>
        <translation>添加另一个文档或预设；可重复</translation>
    </message>
    <message>
        <source>Add collision meshes to a .glb</source>
        <translation>为 .glb 添加碰撞网格</translation>
    </message>
    <message>
        <source>Add the metrics that need voxels</source>
        <translation>加入需要体素的指标</translation>
    </message>
    <message>
        <source>Added the model {}: {} voxels, {} × {} and {} high, with {} new of {} materials.</source>
        <translation>已添加模型 {0}：{1} 个体素，{2} × {3}，高 {4}；{6} 种材质中有 {5} 种是新的。</translation>
    </message>
    <message>
        <source>Added {} materials, {} models, and the biomes {}. They come last, so they show where no earlier biome&apos;s zone does.</source>
        <translation>已添加 {} 种材质、{} 个模型以及生物群系 {}。它们排在最后，只出现在前面的生物群系未覆盖之处。</translation>
    </message>
    <message>
        <source>Additional underground</source>
        <translation>附加地下材质</translation>
    </message>
    <message>
        <source>Alley</source>
        <translation>小巷</translation>
    </message>
    <message>
        <source>Along that wall, as far as the wall goes.</source>
        <translation>沿该墙的长度，以墙长为限。</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>An S-curve from 0 to 1.</source>
        <translation>从 0 到 1 的 S 形曲线。</translation>
    </message>
    <message>
        <source>An input.</source>
        <translation>一个输入。</translation>
    </message>
    <message>
        <source>An unrelated number from 0 to 1 for each column.</source>
        <translation>每一列各取一个 0 到 1 的随机数。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Any word. With the seed it picks the pattern, so nodes with different words are unrelated.</source>
        <translation>任意单词。它与种子共同决定图案，因此单词不同的节点互不相关。</translation>
    </message>
    <message>
        <source>Apartment blocks</source>
        <translation>公寓楼</translation>
    </message>
    <message>
        <source>As a share of the highest ground. With none, the ground&apos;s own.</source>
        <translation>占最高地面的比例。留空时使用地面自身的海拔。</translation>
    </message>
    <message>
        <source>As for moisture. [0, 0] is any temperature.</source>
        <translation>同湿度。[0, 0] 表示任意温度。</translation>
    </message>
    <message>
        <source>At most {} slope or erosion nodes can follow one another.</source>
        <translation>坡度或侵蚀节点最多只能连续 {} 个。</translation>
    </message>
    <message>
        <source>Avenues</source>
        <translation>大道</translation>
    </message>
    <message>
        <source>Avenues that meet a river outside the wall cross it.</source>
        <translation>大道在城墙外遇到河流时跨河而过。</translation>
    </message>
    <message>
        <source>Awnings. It is tinted, so keep it pale.</source>
        <translation>遮阳篷。会被着色，请用浅色。</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均衡度</translation>
    </message>
    <message>
        <source>Band thickness</source>
        <translation>层带厚度</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>河岸</translation>
    </message>
    <message>
        <source>Bare rock slope</source>
        <translation>裸岩坡度</translation>
    </message>
    <message>
        <source>Beach height</source>
        <translation>海滩高度</translation>
    </message>
    <message>
        <source>Beams, poles, crates and stalls.</source>
        <translation>梁、杆、木箱和摊位。</translation>
    </message>
    <message>
        <source>Bends its outlines.</source>
        <translation>使其轮廓弯曲。</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Biome A or biome B, by a number at the ground.</source>
        <translation>根据地面处的数值选择生物群系 A 或 B。</translation>
    </message>
    <message>
        <source>Biome blend</source>
        <translation>群系过渡</translation>
    </message>
    <message>
        <source>Biome mixing</source>
        <translation>群系混合</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Biomes of another world</source>
        <translation>另一个世界的生物群系</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>街区大小</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Bring it into reach</source>
        <translation>使其可以出现</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>灌木丛</translation>
    </message>
    <message>
        <source>Building mix</source>
        <translation>建筑构成</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Burnt and broken.</source>
        <translation>烧毁且破损。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Cameras to come back to.</source>
        <translation>可随时返回的相机位置。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>帆布</translation>
    </message>
    <message>
        <source>Cast a ray through each pixel, to count false culls</source>
        <translation>对每个像素投射光线，统计误剔除</translation>
    </message>
    <message>
        <source>Cave Carver</source>
        <translation>洞穴雕刻</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Caves of your own: it also carves where this is not above 0.</source>
        <translation>自定义洞穴：此值不大于 0 之处也会被挖空。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Cells around scattered points: the metres to the nearest point, to the cell&apos;s edge, and a number from 0 to 1 for each cell.</source>
        <translation>散点周围的单元：到最近点的米数、到单元边缘的米数，以及每个单元一个 0 到 1 的数。</translation>
    </message>
    <message>
        <source>Cellular</source>
        <translation>细胞噪声</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Change a setting; may be repeated</source>
        <translation>更改一项设置；可重复</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查站</translation>
    </message>
    <message>
        <source>Civic halls</source>
        <translation>市政厅</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Climate Map</source>
        <translation>气候图</translation>
    </message>
    <message>
        <source>Climate variety</source>
        <translation>气候多样性</translation>
    </message>
    <message>
        <source>Clockwise along the front wall. A door that would be blocked moves to where it is not.</source>
        <translation>沿正面墙顺时针计。门若被挡住，会移到畅通处。</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布料</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Columns to a pixel. Default: 1</source>
        <translation>每像素对应的列数。默认：1</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图总览</translation>
    </message>
    <message>
        <source>Containers, tanks and sheds. It is tinted, so keep it pale.</source>
        <translation>集装箱、罐体和棚屋。会被着色，请用浅色。</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>Count the chunks that occlusion culling hides from a camera</source>
        <translation>统计遮挡剔除对某相机隐藏的区块</translation>
    </message>
    <message>
        <source>Courtyard houses</source>
        <translation>庭院住宅</translation>
    </message>
    <message>
        <source>Cover density</source>
        <translation>掩体密度</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Criteria and scores</source>
        <translation>标准与得分</translation>
    </message>
    <message>
        <source>Crookedness</source>
        <translation>曲折度</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Cuts branching gullies down the slopes of a height.</source>
        <translation>在高度的斜坡上切出分叉的沟壑。</translation>
    </message>
    <message>
        <source>Cuts slopes into steps.</source>
        <translation>把斜坡切成台阶。</translation>
    </message>
    <message>
        <source>Cuts valleys and winding rivers at sea level. Bank is the metres from the water, up to 200.</source>
        <translation>在海平面切出河谷和蜿蜒的河流。“河岸”是到水边的米数，最多 200。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>损毁</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Decides its paving, its pavements and what lines it.</source>
        <translation>决定路面、人行道及沿街之物。</translation>
    </message>
    <message>
        <source>Decks, parapets and piers.</source>
        <translation>桥面、护墙和桥墩。</translation>
    </message>
    <message>
        <source>Deepest ground</source>
        <translation>最深地面</translation>
    </message>
    <message>
        <source>Default: every core</source>
        <translation>默认：所有核心</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除它</translation>
    </message>
    <message>
        <source>Delete its edits</source>
        <translation>删除其编辑</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Detail generators</source>
        <translation>细节生成器</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Dirt that an edit lays bare is drawn like the top, and is still dirt.</source>
        <translation>因编辑而露出的泥土按表层绘制，但仍是泥土。</translation>
    </message>
    <message>
        <source>Disable district bridges</source>
        <translation>禁用城区桥梁</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>District Sites</source>
        <translation>城区选址</translation>
    </message>
    <message>
        <source>District {} is not there, and one edit is kept for it.</source>
        <translation>城区 {} 不存在，仍为它保留着一项编辑。</translation>
    </message>
    <message>
        <source>District {} is not there, and {} edits are kept for it.</source>
        <translation>城区 {} 不存在，仍为它保留着 {} 项编辑。</translation>
    </message>
    <message>
        <source>Districts {} and {} are too far apart for a highway</source>
        <translation>城区 {} 与 {} 相距太远，无法修建公路</translation>
    </message>
    <message>
        <source>Districts {} and {} overlap</source>
        <translation>城区 {} 与 {} 重叠</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>除</translation>
    </message>
    <message>
        <source>Domain Warp</source>
        <translation>域扭曲</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>穹顶</translation>
    </message>
    <message>
        <source>Domes and spires.</source>
        <translation>穹顶和尖塔。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Double a .vox file&apos;s resolution, to keep half-voxels</source>
        <translation>将 .vox 文件的分辨率加倍，以保留半体素</translation>
    </message>
    <message>
        <source>Draw one property of the land</source>
        <translation>绘制陆地的某一属性</translation>
    </message>
    <message>
        <source>Draw the plan, or write it as data</source>
        <translation>绘制规划图，或将其写为数据</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Each building gets one of these colours for its shutters and awnings.</source>
        <translation>每栋建筑的百叶窗和遮阳篷取其中一种颜色。</translation>
    </message>
    <message>
        <source>Each building gets one of these finishes.</source>
        <translation>每栋建筑取其中一种饰面。</translation>
    </message>
    <message>
        <source>Each chunk rolls once between 0 and 1, and gets the first ore whose range holds the roll. Stack the ranges end to end.</source>
        <translation>每个区块在 0 到 1 之间掷一次随机数，得到范围包含该数的第一种矿石。请让各范围首尾相接。</translation>
    </message>
    <message>
        <source>Each number gives it other lots and buildings. 0 is as generated.</source>
        <translation>每个数字给出不同的地块和建筑。0 为原始生成结果。</translation>
    </message>
    <message>
        <source>Each octave&apos;s strength against the one before.</source>
        <translation>每个倍频相对于前一个的强度。</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>不可同用</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Fades from A to B.</source>
        <translation>从 A 渐变到 B。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远</translation>
    </message>
    <message>
        <source>Find the seeds whose metrics meet some conditions</source>
        <translation>查找指标满足条件的种子</translation>
    </message>
    <message>
        <source>Finds the biome whose zone holds the climate at the ground.</source>
        <translation>查找其气候区包含地面气候的生物群系。</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>火灾</translation>
    </message>
    <message>
        <source>Fittings</source>
        <translation>配件</translation>
    </message>
    <message>
        <source>Flames and lamps.</source>
        <translation>火焰和灯。</translation>
    </message>
    <message>
        <source>Flat terraces, or steep gables.</source>
        <translation>平顶露台或陡峭山墙。</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>扁平度</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Floor {} of a {} in district {} cannot be reached on foot</source>
        <translation>城区 {2} 中某{1}的第 {0} 层无法步行到达</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Floors indoors.</source>
        <translation>室内地板。</translation>
    </message>
    <message>
        <source>Follows a line that you draw.</source>
        <translation>按您绘制的线映射。</translation>
    </message>
    <message>
        <source>Follows the front</source>
        <translation>跟随前线</translation>
    </message>
    <message>
        <source>Foundation</source>
        <translation>地基</translation>
    </message>
    <message>
        <source>Fountains and pools.</source>
        <translation>喷泉和水池。</translation>
    </message>
    <message>
        <source>Frames and barriers.</source>
        <translation>框架和路障。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>从 0 到 1。</translation>
    </message>
    <message>
        <source>From 0 to 1. With none, zones ignore temperature.</source>
        <translation>从 0 到 1。留空时，气候区忽略温度。</translation>
    </message>
    <message>
        <source>From and To must differ.</source>
        <translation>“从”与“到”不能相同。</translation>
    </message>
    <message>
        <source>From building line to building line.</source>
        <translation>两侧建筑红线之间的距离。</translation>
    </message>
    <message>
        <source>From edge to edge.</source>
        <translation>从一边到另一边。</translation>
    </message>
    <message>
        <source>From its middle to its banks.</source>
        <translation>从中心到河岸。</translation>
    </message>
    <message>
        <source>From its middle to its walls.</source>
        <translation>从中心到墙。</translation>
    </message>
    <message>
        <source>From its middle to where it ends.</source>
        <translation>从中心到尽头。</translation>
    </message>
    <message>
        <source>From the first value up to the second, which is included only if it is 1.</source>
        <translation>从第一个值到第二个值；后者仅在等于 1 时包含在内。</translation>
    </message>
    <message>
        <source>From the first value up to, but not including, the second. [0, 0] is any altitude.</source>
        <translation>从第一个值到第二个值（不含）。[0, 0] 表示任意海拔。</translation>
    </message>
    <message>
        <source>From the lowest to the highest natural ground in the area.</source>
        <translation>区域内自然地面最低点到最高点的高差。</translation>
    </message>
    <message>
        <source>From the shortest tree to the tallest.</source>
        <translation>从最矮的树到最高的树。</translation>
    </message>
    <message>
        <source>From untouched to a ruin.</source>
        <translation>从完好到废墟。</translation>
    </message>
    <message>
        <source>Front width</source>
        <translation>前线宽度</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Gardens</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>城门</translation>
    </message>
    <message>
        <source>Gathers the same number of trees into groves with clearings between.</source>
        <translation>把同样数量的树聚成树丛，其间留出空地。</translation>
    </message>
    <message>
        <source>Generate a box, and count and fingerprint its voxels</source>
        <translation>生成一个范围框，统计其体素并计算指纹</translation>
    </message>
    <message>
        <source>Geological layers</source>
        <translation>地质层</translation>
    </message>
    <message>
        <source>Give a model the document&apos;s materials, and add none</source>
        <translation>让模型使用文档现有的材质，不添加新材质</translation>
    </message>
    <message>
        <source>Give at most this many</source>
        <translation>最多给出这么多</translation>
    </message>
    <message>
        <source>Give each voxel&apos;s face a quad of its own</source>
        <translation>每个体素面各用一个四边形</translation>
    </message>
    <message>
        <source>Give it a zone</source>
        <translation>为它添加气候区</translation>
    </message>
    <message>
        <source>Give it to {}</source>
        <translation>分配给 {}</translation>
    </message>
    <message>
        <source>Give the highest of this metric first</source>
        <translation>按此指标从高到低给出</translation>
    </message>
    <message>
        <source>Give the lowest first</source>
        <translation>从低到高给出</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Graffiti</source>
        <translation>涂鸦</translation>
    </message>
    <message>
        <source>Ground steeper than this, as rise over run, loses its top, soil and plants.</source>
        <translation>比此值（高差与水平距离之比）更陡的地面没有表层、土壤和植物。</translation>
    </message>
    <message>
        <source>Guard posts beside the roads into each district.</source>
        <translation>通往各城区的道路旁的岗哨。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Height Gradient</source>
        <translation>高度梯度</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Heights from a picture. Past its edges they stay as at the edge.</source>
        <translation>来自图片的高度。图片之外保持边缘处的值。</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Highest ground</source>
        <translation>最高地面</translation>
    </message>
    <message>
        <source>Highway length</source>
        <translation>公路长度</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Hollows dry tunnels and caverns out of a density.</source>
        <translation>在密度中挖出干燥的隧道和洞窟。</translation>
    </message>
    <message>
        <source>How common and how high hills are. The rest is plain.</source>
        <translation>丘陵的多少和高低。其余为平原。</translation>
    </message>
    <message>
        <source>How common lakes are in the lowland.</source>
        <translation>低地湖泊的多少。</translation>
    </message>
    <message>
        <source>How common outcrops are.</source>
        <translation>露头岩石的多少。</translation>
    </message>
    <message>
        <source>How common patches of dry brush are.</source>
        <translation>干枯灌木丛的多少。</translation>
    </message>
    <message>
        <source>How common pools with trees around them are.</source>
        <translation>树木环绕的水塘的多少。</translation>
    </message>
    <message>
        <source>How common the walls of old farms are.</source>
        <translation>旧农庄残墙的多少。</translation>
    </message>
    <message>
        <source>How common they are against the usual, on the lots that suit them. Plain houses take the rest.</source>
        <translation>在合适的地块上，它们相对于通常情况的多少。其余为普通房屋。</translation>
    </message>
    <message>
        <source>How common wrecked vehicles are. Most lie beside roads.</source>
        <translation>车辆残骸的多少。大多在路边。</translation>
    </message>
    <message>
        <source>How deep the gullies of steep slopes are.</source>
        <translation>陡坡上沟壑的深度。</translation>
    </message>
    <message>
        <source>How deep the gullies on slopes are.</source>
        <translation>斜坡上沟壑的深度。</translation>
    </message>
    <message>
        <source>How far below the ground it may lie, both ends included.</source>
        <translation>可位于地面以下多深，含两端。</translation>
    </message>
    <message>
        <source>How far east, in metres.</source>
        <translation>向东的米数。</translation>
    </message>
    <message>
        <source>How far it is quite level.</source>
        <translation>完全平坦的范围。</translation>
    </message>
    <message>
        <source>How far it spreads from the districts and highways, or from the origin if there are none.</source>
        <translation>从城区和公路向外延伸多远；两者都没有时从原点算起。</translation>
    </message>
    <message>
        <source>How far it stands out.</source>
        <translation>凸出多远。</translation>
    </message>
    <message>
        <source>How far moisture and temperature stray from their averages.</source>
        <translation>湿度和温度偏离平均值的程度。</translation>
    </message>
    <message>
        <source>How far south, in metres.</source>
        <translation>向南的米数。</translation>
    </message>
    <message>
        <source>How far the crown reaches from the trunk.</source>
        <translation>树冠离树干伸出多远。</translation>
    </message>
    <message>
        <source>How far the points stray from a grid.</source>
        <translation>各点偏离网格的程度。</translation>
    </message>
    <message>
        <source>How far towards B.</source>
        <translation>偏向 B 的程度。</translation>
    </message>
    <message>
        <source>How hard the fighting has been.</source>
        <translation>战斗的激烈程度。</translation>
    </message>
    <message>
        <source>How it grows. Each tree is a little different.</source>
        <translation>生长方式。每棵树都略有不同。</translation>
    </message>
    <message>
        <source>How large and how common caverns are. At 0 there are none.</source>
        <translation>洞窟的大小和多少。为 0 时没有。</translation>
    </message>
    <message>
        <source>How large each vein is.</source>
        <translation>每条矿脉的大小。</translation>
    </message>
    <message>
        <source>How light passes it and how it is drawn.</source>
        <translation>透光方式和绘制方式。</translation>
    </message>
    <message>
        <source>How many craters a given amount of damage leaves.</source>
        <translation>一定的损毁会留下多少弹坑。</translation>
    </message>
    <message>
        <source>How many main streets lead from the old town to a gate. The seed picks a number in this range; a small wall takes fewer.</source>
        <translation>从老城通往城门的主街数量。由种子在此范围内选定；城墙较小时会更少。</translation>
    </message>
    <message>
        <source>How many times flatter than wide its features are.</source>
        <translation>其特征的宽度是高度的多少倍。</translation>
    </message>
    <message>
        <source>How many trees stand in yards and along avenues.</source>
        <translation>院落中和大道旁树木的多少。</translation>
    </message>
    <message>
        <source>How many vehicles, stalls, barricades and odds and ends there are.</source>
        <translation>车辆、摊位、路障和杂物的多少。</translation>
    </message>
    <message>
        <source>How many veins a chunk with this ore gets.</source>
        <translation>含此矿石的区块有多少条矿脉。</translation>
    </message>
    <message>
        <source>How many voxels of height, from sea level up, are shore. Ground that touches water always is.</source>
        <translation>从海平面起多少个体素的高度算作岸边。接触水的地面总是岸边。</translation>
    </message>
    <message>
        <source>How many walls carry a painted mark.</source>
        <translation>有多少墙面带有涂画。</translation>
    </message>
    <message>
        <source>How much along the front still burns and smokes.</source>
        <translation>前线沿线还有多少处在燃烧冒烟。</translation>
    </message>
    <message>
        <source>How much it adds along its middle.</source>
        <translation>沿中线抬高多少。</translation>
    </message>
    <message>
        <source>How much it takes away along its middle.</source>
        <translation>沿中线降低多少。</translation>
    </message>
    <message>
        <source>How much of the hot, dry land has dunes.</source>
        <translation>炎热干燥的陆地中有多少是沙丘。</translation>
    </message>
    <message>
        <source>How much of the hot, dry land has mesas.</source>
        <translation>炎热干燥的陆地中有多少是台地。</translation>
    </message>
    <message>
        <source>How much of the land has mountain ranges.</source>
        <translation>陆地中有多少是山脉。</translation>
    </message>
    <message>
        <source>How much of the newer quarters is left open between buildings.</source>
        <translation>新城区的建筑之间留出多少空地。</translation>
    </message>
    <message>
        <source>How much of what is open to the sky lies under snow.</source>
        <translation>露天之处有多少被雪覆盖。</translation>
    </message>
    <message>
        <source>How much plain dirt lies under the top before the underground begins.</source>
        <translation>表层之下、地下层开始之前有多厚的普通泥土。</translation>
    </message>
    <message>
        <source>How much streets and alleys wander.</source>
        <translation>街巷的弯曲程度。</translation>
    </message>
    <message>
        <source>How steep a height is, as rise over run.</source>
        <translation>高度的陡峭程度，即高差与水平距离之比。</translation>
    </message>
    <message>
        <source>How the land is shaped for it. A terrain graph does this in its District Sites node. Moving or resizing it on the map leaves the land as it is.</source>
        <translation>如何为它塑造陆地。地形节点图在“城区选址”节点中完成此事。在地图上移动或缩放它不会改变陆地。</translation>
    </message>
    <message>
        <source>How the world is looked at.</source>
        <translation>观看世界的方式。</translation>
    </message>
    <message>
        <source>How well the world meets the criteria, by their weights.</source>
        <translation>世界按权重满足各项标准的程度。</translation>
    </message>
    <message>
        <source>How wide and how common tunnels and caverns are.</source>
        <translation>隧道和洞窟的宽窄和多少。</translation>
    </message>
    <message>
        <source>How wide tunnels are. At 0 there are none.</source>
        <translation>隧道的宽度。为 0 时没有。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Is compared with the threshold.</source>
        <translation>与阈值比较。</translation>
    </message>
    <message>
        <source>Is then added.</source>
        <translation>随后加上此值。</translation>
    </message>
    <message>
        <source>It gives no less.</source>
        <translation>结果不会更小。</translation>
    </message>
    <message>
        <source>It gives no more.</source>
        <translation>结果不会更大。</translation>
    </message>
    <message>
        <source>It has no more than the main wing.</source>
        <translation>不会多于主楼。</translation>
    </message>
    <message>
        <source>It passes every check of the plan.</source>
        <translation>通过了全部规划检查。</translation>
    </message>
    <message>
        <source>It passes every check.</source>
        <translation>通过了全部检查。</translation>
    </message>
    <message>
        <source>It stops short of the wall, and leaves room for the market.</source>
        <translation>它止于城墙之内，并为集市留出空间。</translation>
    </message>
    <message>
        <source>Its colour on the biome map. The voxels do not use it.</source>
        <translation>它在生物群系图上的颜色。体素不使用此颜色。</translation>
    </message>
    <message>
        <source>Its damage comes from the frontline, wherever either is moved.</source>
        <translation>其损毁由前线决定，无论二者移到何处。</translation>
    </message>
    <message>
        <source>Its middle, as X and Z.</source>
        <translation>其中心，以 X 和 Z 表示。</translation>
    </message>
    <message>
        <source>Its middle, as X and Z. A move on the map is added to this.</source>
        <translation>其中心，以 X 和 Z 表示。在地图上的移动会叠加于此。</translation>
    </message>
    <message>
        <source>Its middle, as X and Z. The land stays as it is.</source>
        <translation>其中心，以 X 和 Z 表示。陆地保持不变。</translation>
    </message>
    <message>
        <source>Its weight against the other finishes.</source>
        <translation>相对于其他饰面的权重。</translation>
    </message>
    <message>
        <source>Its weight against the other layers at the same altitude.</source>
        <translation>相对于同一海拔其他地层的权重。</translation>
    </message>
    <message>
        <source>Its weight against the others in the list.</source>
        <translation>相对于列表中其他项的权重。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Jitters each column&apos;s climate by up to this much, so that neighbouring biomes interleave.</source>
        <translation>使每列的气候最多抖动这么多，让相邻生物群系相互交错。</translation>
    </message>
    <message>
        <source>Jitters each column&apos;s climate by up to this much, so that neighbouring biomes interleave. At 0 their borders are hard.</source>
        <translation>使每列的气候最多抖动这么多，让相邻生物群系相互交错。为 0 时边界分明。</translation>
    </message>
    <message>
        <source>Joined by straight lines, and level beyond the ends.</source>
        <translation>以直线相连，两端之外保持水平。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Lake bed</source>
        <translation>湖床</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Layers of detail, each twice as fine as the last.</source>
        <translation>细节层数，每层比上一层精细一倍。</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Leave out of a page the renders, fingerprints and checks of voxels</source>
        <translation>网页中不含渲染图、指纹和体素检查</translation>
    </message>
    <message>
        <source>Leave out the checks that need voxels</source>
        <translation>跳过需要体素的检查</translation>
    </message>
    <message>
        <source>Leave out these layers</source>
        <translation>不含这些图层</translation>
    </message>
    <message>
        <source>Leave out what is deep underground</source>
        <translation>不含地下深处</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Leaves out the chunks that no open space leads the eye to. The picture stays the same.</source>
        <translation>略去视线无法经开放空间到达的区块。画面保持不变。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>List the metrics that a world&apos;s seeds can be searched by</source>
        <translation>列出可用于搜索种子的指标</translation>
    </message>
    <message>
        <source>List what is wrong with the plan and its voxels</source>
        <translation>列出规划及其体素的问题</translation>
    </message>
    <message>
        <source>Longest sight line</source>
        <translation>最长视线</translation>
    </message>
    <message>
        <source>Look from one of the world&apos;s saved viewpoints</source>
        <translation>从世界中保存的视点观察</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Lower parts against its walls, one to a wall.</source>
        <translation>靠墙的较矮部分，每面墙一个。</translation>
    </message>
    <message>
        <source>Luanti node</source>
        <translation>Luanti 方块</translation>
    </message>
    <message>
        <source>Luanti schematic</source>
        <translation>Luanti 结构文件</translation>
    </message>
    <message>
        <source>MagicaVoxel model</source>
        <translation>MagicaVoxel 模型</translation>
    </message>
    <message>
        <source>MagicaVoxel scene</source>
        <translation>MagicaVoxel 场景</translation>
    </message>
    <message>
        <source>Map colour</source>
        <translation>地图颜色</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>标线</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>台地</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Minecraft block</source>
        <translation>Minecraft 方块</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Most floors</source>
        <translation>最多楼层</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>将它上移</translation>
    </message>
    <message>
        <source>Multiplies it.</source>
        <translation>与之相乘。</translation>
    </message>
    <message>
        <source>Multiplies the input.</source>
        <translation>与输入相乘。</translation>
    </message>
    <message>
        <source>Multiplies the material&apos;s colour.</source>
        <translation>与材质颜色相乘。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Natural rivers</source>
        <translation>天然河流</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>No land rises above this altitude. Mountains are scaled to fit under it.</source>
        <translation>陆地不会高于此海拔。山脉会按比例缩放到其下。</translation>
    </message>
    <message>
        <source>No land sinks further than this under sea level.</source>
        <translation>陆地不会比海平面低更多。</translation>
    </message>
    <message>
        <source>No zone holds {}, so {} of the land falls to the nearest biome, mostly {}.</source>
        <translation>没有气候区包含{}，因此 {} 的陆地归入最接近的生物群系，主要是 {}。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Noise 2D</source>
        <translation>二维噪声</translation>
    </message>
    <message>
        <source>Noise 3D</source>
        <translation>三维噪声</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>Oasis ground</source>
        <translation>绿洲地面</translation>
    </message>
    <message>
        <source>Oasis plant</source>
        <translation>绿洲植物</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Occlusion culling</source>
        <translation>遮挡剔除</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>倍频</translation>
    </message>
    <message>
        <source>Of the ground that it leaves.</source>
        <translation>整平后地面的高度。</translation>
    </message>
    <message>
        <source>Of the main wing. Stairs need one side of 8 m.</source>
        <translation>主楼的楼层数。楼梯需要有一边达到 8 m。</translation>
    </message>
    <message>
        <source>Of the main wing: from front to back, and from side to side.</source>
        <translation>主楼的尺寸：前后和左右。</translation>
    </message>
    <message>
        <source>Of the water in its middle.</source>
        <translation>中心处的水深。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>老城</translation>
    </message>
    <message>
        <source>One biome everywhere.</source>
        <translation>处处为同一生物群系。</translation>
    </message>
    <message>
        <source>One character, other than a space or a full stop.</source>
        <translation>一个字符，不能是空格或句点。</translation>
    </message>
    <message>
        <source>One of the document&apos;s models, which then stands there instead.</source>
        <translation>文档中的一个模型，将代替它立在那里。</translation>
    </message>
    <message>
        <source>One of the document&apos;s models.</source>
        <translation>文档中的一个模型。</translation>
    </message>
    <message>
        <source>OpenVDB volume</source>
        <translation>OpenVDB 体积</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>Ores</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂料</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>人行道</translation>
    </message>
    <message>
        <source>Pavements and squares.</source>
        <translation>人行道和广场。</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>Places the sun. It rises at 6 and sets at 18.</source>
        <translation>决定太阳的位置。6 点日出，18 点日落。</translation>
    </message>
    <message>
        <source>Plant a model in this biome, or take only this biome of a document; may be repeated</source>
        <translation>把模型种在此生物群系中，或只取文档中的此生物群系；可重复</translation>
    </message>
    <message>
        <source>Plinths.</source>
        <translation>基座。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>Poles and cables along the wider streets.</source>
        <translation>较宽街道旁的电线杆和电缆。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>Power lines</source>
        <translation>电线</translation>
    </message>
    <message>
        <source>Print the JSON Schema of a document</source>
        <translation>输出文档的 JSON Schema</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>输出版本</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>输出此帮助</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Pylons</source>
        <translation>输电塔</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Rampart</source>
        <translation>城防</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Raw 16-bit heightmap</source>
        <translation>原始 16 位高度图</translation>
    </message>
    <message>
        <source>Raw heights, and biome masks</source>
        <translation>原始高度及生物群系遮罩</translation>
    </message>
    <message>
        <source>Ray-cast a picture</source>
        <translation>用光线投射生成图片</translation>
    </message>
    <message>
        <source>Rays to a pixel. Default: 4</source>
        <translation>每像素光线数。默认：4</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Read the list from a file, or from standard input for -</source>
        <translation>从文件读取列表；- 表示标准输入</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已否决</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>地势</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>重映射</translation>
    </message>
    <message>
        <source>Revert the edit</source>
        <translation>还原此编辑</translation>
    </message>
    <message>
        <source>Ridges 2D</source>
        <translation>二维山脊</translation>
    </message>
    <message>
        <source>Ridges 3D</source>
        <translation>三维山脊</translation>
    </message>
    <message>
        <source>Ridges from 0 to 1 with a long windward ramp and a steep slip face.</source>
        <translation>0 到 1 的脊线，迎风坡长而缓，背风坡陡。</translation>
    </message>
    <message>
        <source>Riser</source>
        <translation>立面比例</translation>
    </message>
    <message>
        <source>River Distance</source>
        <translation>河流距离</translation>
    </message>
    <message>
        <source>River bridges</source>
        <translation>跨河桥梁</translation>
    </message>
    <message>
        <source>River width</source>
        <translation>河流宽度</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>随机序号</translation>
    </message>
    <message>
        <source>Rolling noise in space, mostly within ±0.65.</source>
        <translation>空间中起伏的噪声，大多在 ±0.65 以内。</translation>
    </message>
    <message>
        <source>Rolling noise over the map, mostly within ±0.65.</source>
        <translation>地图上起伏的噪声，大多在 ±0.65 以内。</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Roofs</source>
        <translation>屋顶形式</translation>
    </message>
    <message>
        <source>Roughly how far apart rivers run.</source>
        <translation>河流之间的大致间距。</translation>
    </message>
    <message>
        <source>Roughly how much of the world is sea.</source>
        <translation>海洋大约占世界多少。</translation>
    </message>
    <message>
        <source>Roughly how much of the world is sea. There is land at the origin unless this is near 1.</source>
        <translation>海洋大约占世界多少。除非接近 1，否则原点处为陆地。</translation>
    </message>
    <message>
        <source>Roughly the farthest that it shifts.</source>
        <translation>大致的最大偏移。</translation>
    </message>
    <message>
        <source>Roughly the metres to the course that a Rivers node with these settings takes.</source>
        <translation>到相同设置的“河流”节点所生成河道的大致米数。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>瓦砾</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>废墟</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>废墟</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Sandbags and tents.</source>
        <translation>沙袋和帐篷。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Sea Level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select Biome</source>
        <translation>选择生物群系</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Shapes the land under each district as its Site asks. A river bank also needs a Rivers node after this one.</source>
        <translation>按各城区的“选址”塑造其下的陆地。河岸还需要在此节点之后接一个“河流”节点。</translation>
    </message>
    <message>
        <source>Shaping</source>
        <translation>塑形</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Sharp crests over the map, from 0 to 1.</source>
        <translation>地图上尖锐的脊线，从 0 到 1。</translation>
    </message>
    <message>
        <source>Sharp sheets in space, from 0 to 1.</source>
        <translation>空间中尖锐的薄层，从 0 到 1。</translation>
    </message>
    <message>
        <source>Shop rows</source>
        <translation>联排商铺</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>岸边</translation>
    </message>
    <message>
        <source>Show far things as large as near ones</source>
        <translation>远处与近处的物体同样大小</translation>
    </message>
    <message>
        <source>Shrub</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Sills, cornices and stairs.</source>
        <translation>窗台、檐口和楼梯。</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>选址</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Slope budget</source>
        <translation>坡度上限</translation>
    </message>
    <message>
        <source>Smart surface</source>
        <translation>智能表面</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Snow cover</source>
        <translation>积雪</translation>
    </message>
    <message>
        <source>Soil depth</source>
        <translation>土壤深度</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>冠幅</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start from the options that suit a program</source>
        <translation>以适合某程序的选项为起点</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>陡度</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶高</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石材</translation>
    </message>
    <message>
        <source>Street length</source>
        <translation>街道长度</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Stretches continents, ranges and climates over the map.</source>
        <translation>在地图上拉伸大陆、山脉和气候。</translation>
    </message>
    <message>
        <source>Stretches one range of numbers onto another, and carries on past the ends.</source>
        <translation>把一个数值范围映射到另一个，并向两端之外延伸。</translation>
    </message>
    <message>
        <source>Stretches the whole system.</source>
        <translation>拉伸整个系统。</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>阶地</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试值</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>The altitude of a heightmap&apos;s darkest level</source>
        <translation>高度图最暗一级的海拔</translation>
    </message>
    <message>
        <source>The altitude of its lightest</source>
        <translation>最亮一级的海拔</translation>
    </message>
    <message>
        <source>The altitude of the highest water voxel in seas, lakes and rivers.</source>
        <translation>海洋、湖泊和河流中最高水体素的海拔。</translation>
    </message>
    <message>
        <source>The altitude of the land.</source>
        <translation>陆地的海拔。</translation>
    </message>
    <message>
        <source>The altitude: in metres, and as a share of the highest ground, which Climate Map takes.</source>
        <translation>海拔：以米计，以及占最高地面的比例（供“气候图”使用）。</translation>
    </message>
    <message>
        <source>The average temperature at sea level. High ground is colder.</source>
        <translation>海平面处的平均温度。高处更冷。</translation>
    </message>
    <message>
        <source>The bare ground between buildings.</source>
        <translation>建筑之间的裸露地面。</translation>
    </message>
    <message>
        <source>The biome of the ground and its ores. With none, the first.</source>
        <translation>地面及其矿石的生物群系。留空时为第一个。</translation>
    </message>
    <message>
        <source>The biome of the plants. With none, as for Voxel.</source>
        <translation>植物的生物群系。留空时同“体素”。</translation>
    </message>
    <message>
        <source>The biome of the trees. With none, as for Voxel.</source>
        <translation>树木的生物群系。留空时同“体素”。</translation>
    </message>
    <message>
        <source>The biome of the water. With none, as for Voxel.</source>
        <translation>水的生物群系。留空时同“体素”。</translation>
    </message>
    <message>
        <source>The box&apos;s size</source>
        <translation>范围框的大小</translation>
    </message>
    <message>
        <source>The buildings in all districts, without towers and landmarks.</source>
        <translation>所有城区的建筑数，不含塔楼和地标。</translation>
    </message>
    <message>
        <source>The carriageway.</source>
        <translation>车行道。</translation>
    </message>
    <message>
        <source>The chance that a plant grows on a column of lake bed under at least two voxels of water.</source>
        <translation>水深至少两个体素的湖床上，每列长出植物的概率。</translation>
    </message>
    <message>
        <source>The chance that a plant grows on a column of top.</source>
        <translation>每列表层长出植物的概率。</translation>
    </message>
    <message>
        <source>The chance that a tree grows on a column of top.</source>
        <translation>每列表层长出树木的概率。</translation>
    </message>
    <message>
        <source>The climates in which it occurs. Where zones overlap the earlier biome wins; where none matches, the nearest.</source>
        <translation>它出现的气候。气候区重叠时靠前的生物群系优先；都不匹配时取最接近的。</translation>
    </message>
    <message>
        <source>The colour of flecks, joints and petals. With none, a shade of the main colour.</source>
        <translation>斑点、接缝和花瓣的颜色。留空时取主色的深浅变化。</translation>
    </message>
    <message>
        <source>The column that it measures from.</source>
        <translation>测量的起点列。</translation>
    </message>
    <message>
        <source>The craters, and the props tagged cover or vehicle, for each hectare of district.</source>
        <translation>每公顷城区中弹坑及带 cover 或 vehicle 标签的道具数。</translation>
    </message>
    <message>
        <source>The crown.</source>
        <translation>树冠。</translation>
    </message>
    <message>
        <source>The deleted {} at {}, {} {}.</source>
        <translation>位于 {1}, {2} 的已删除{0}{3}。</translation>
    </message>
    <message>
        <source>The distance on the map from a point.</source>
        <translation>地图上到某点的距离。</translation>
    </message>
    <message>
        <source>The document holds no heightmap called {}. Choose a picture for it in the window.</source>
        <translation>文档中没有名为 {} 的高度图。请在窗口中为它选择图片。</translation>
    </message>
    <message>
        <source>The document to add it to, or a preset</source>
        <translation>要添加到的文档或预设</translation>
    </message>
    <message>
        <source>The document uses this seed.</source>
        <translation>文档正在使用此种子。</translation>
    </message>
    <message>
        <source>The edited {} at {}, {} {}.</source>
        <translation>位于 {1}, {2} 的已编辑{0}{3}。</translation>
    </message>
    <message>
        <source>The ends of streets that meet no other street and no gate.</source>
        <translation>不与其他街道或城门相接的街道尽头。</translation>
    </message>
    <message>
        <source>The file to write: {}</source>
        <translation>要写入的文件：{}</translation>
    </message>
    <message>
        <source>The first number.</source>
        <translation>第一个数。</translation>
    </message>
    <message>
        <source>The floor area on the lesser side of the front, as a share of that on the greater.</source>
        <translation>前线较小一侧的建筑面积占较大一侧的比例。</translation>
    </message>
    <message>
        <source>The floors of all those buildings, added up.</source>
        <translation>所有这些建筑的楼层总数。</translation>
    </message>
    <message>
        <source>The greater of A and B.</source>
        <translation>A 与 B 中的较大者。</translation>
    </message>
    <message>
        <source>The ground around a pool.</source>
        <translation>水塘周围的地面。</translation>
    </message>
    <message>
        <source>The ground is now a heightmap of {} × {} pixels, {:g} m each, from altitude {:g} to {:g}.</source>
        <translation>地面现在是 {} × {} 像素的高度图，每像素 {:g} m，海拔从 {:g} 到 {:g}。</translation>
    </message>
    <message>
        <source>The ground of gardens.</source>
        <translation>花园的地面。</translation>
    </message>
    <message>
        <source>The ground that one pixel covers.</source>
        <translation>一个像素覆盖的地面。</translation>
    </message>
    <message>
        <source>The ground&apos;s surface.</source>
        <translation>地面的表面。</translation>
    </message>
    <message>
        <source>The height of the tallest buildings. Most are far lower.</source>
        <translation>最高建筑的高度。大多数建筑矮得多。</translation>
    </message>
    <message>
        <source>The input that gives 0.</source>
        <translation>得到 0 的输入。</translation>
    </message>
    <message>
        <source>The input that gives 1.</source>
        <translation>得到 1 的输入。</translation>
    </message>
    <message>
        <source>The input that gives High.</source>
        <translation>得到“高”的输入。</translation>
    </message>
    <message>
        <source>The input that gives Low.</source>
        <translation>得到“低”的输入。</translation>
    </message>
    <message>
        <source>The input times a factor, plus an offset.</source>
        <translation>输入乘以系数，再加上偏移。</translation>
    </message>
    <message>
        <source>The input without its sign.</source>
        <translation>去掉符号的输入。</translation>
    </message>
    <message>
        <source>The input, kept within limits.</source>
        <translation>限制在范围内的输入。</translation>
    </message>
    <message>
        <source>The length of a voxel in the file. Default: 1</source>
        <translation>文件中一个体素的长度。默认：1</translation>
    </message>
    <message>
        <source>The length of all avenues, streets, lanes and alleys.</source>
        <translation>所有大道、街道、小路和小巷的长度。</translation>
    </message>
    <message>
        <source>The length of the highways between districts.</source>
        <translation>城区之间公路的长度。</translation>
    </message>
    <message>
        <source>The lesser of A and B.</source>
        <translation>A 与 B 中的较小者。</translation>
    </message>
    <message>
        <source>The line down the middle.</source>
        <translation>道路中线。</translation>
    </message>
    <message>
        <source>The locked {} at {}, {} {}.</source>
        <translation>位于 {1}, {2} 的已锁定{0}{3}。</translation>
    </message>
    <message>
        <source>The longest straight view along a street, on the map, that no building or wall blocks.</source>
        <translation>地图上沿街道、不被建筑或城墙遮挡的最长直线视野。</translation>
    </message>
    <message>
        <source>The main colour drifts towards this one in patches, voxel by voxel.</source>
        <translation>主色会逐体素、成片地向此颜色过渡。</translation>
    </message>
    <message>
        <source>The materials that the layers use.</source>
        <translation>各层使用的材质。</translation>
    </message>
    <message>
        <source>The mean damage of the buildings, where 100% is a ruin.</source>
        <translation>建筑的平均损毁程度，100% 为废墟。</translation>
    </message>
    <message>
        <source>The metres of rock kept over caves. Below 0, they open to the sky.</source>
        <translation>洞穴上方保留的岩石米数。小于 0 时洞穴露天。</translation>
    </message>
    <message>
        <source>The metres to a pixel. Default: 1</source>
        <translation>每像素的米数。默认：1</translation>
    </message>
    <message>
        <source>The number that it works on.</source>
        <translation>它处理的数值。</translation>
    </message>
    <message>
        <source>The old town&apos;s width as a share of the district&apos;s.</source>
        <translation>老城宽度占城区宽度的比例。</translation>
    </message>
    <message>
        <source>The pattern drawn from the two colours.</source>
        <translation>用这两种颜色绘制的图案。</translation>
    </message>
    <message>
        <source>The picture&apos;s size. Default: 1280x720</source>
        <translation>图片大小。默认：1280x720</translation>
    </message>
    <message>
        <source>The places where an avenue leaves a district.</source>
        <translation>大道离开城区的地方。</translation>
    </message>
    <message>
        <source>The plan of {}</source>
        <translation>{} 的规划图</translation>
    </message>
    <message>
        <source>The rise from one tread to the next.</source>
        <translation>相邻两级台阶的高差。</translation>
    </message>
    <message>
        <source>The rock to carve.</source>
        <translation>要雕刻的岩石。</translation>
    </message>
    <message>
        <source>The root of A squared plus B squared.</source>
        <translation>A 与 B 的平方和的平方根。</translation>
    </message>
    <message>
        <source>The same number everywhere.</source>
        <translation>处处相同的数。</translation>
    </message>
    <message>
        <source>The second number.</source>
        <translation>第二个数。</translation>
    </message>
    <message>
        <source>The seeds to compare, such as 7,12,harbour or 1..24. Default: the starred ones</source>
        <translation>要比较的种子，如 7,12,harbour 或 1..24。默认：已加星的种子</translation>
    </message>
    <message>
        <source>The seeds to try, such as 1..1000 or 7,12,harbour</source>
        <translation>要尝试的种子，如 1..1000 或 7,12,harbour</translation>
    </message>
    <message>
        <source>The shape and climate of the land.</source>
        <translation>陆地的形状和气候。</translation>
    </message>
    <message>
        <source>The share of each step that climbs. The rest is level.</source>
        <translation>每级台阶中上升部分的比例。其余为平面。</translation>
    </message>
    <message>
        <source>The share of the area that this biome covers.</source>
        <translation>此生物群系占区域的比例。</translation>
    </message>
    <message>
        <source>The share of the area&apos;s natural land that is under water.</source>
        <translation>区域内自然陆地位于水下的比例。</translation>
    </message>
    <message>
        <source>The share of the chunks in view that culling hides, looking four ways from the street by the market.</source>
        <translation>从集市旁的街道向四个方向看时，视野内被剔除的区块比例。</translation>
    </message>
    <message>
        <source>The share of the underground that it takes before the geological layers get any.</source>
        <translation>它先于地质层占据的地下比例。</translation>
    </message>
    <message>
        <source>The shell craters in all districts.</source>
        <translation>所有城区的弹坑数。</translation>
    </message>
    <message>
        <source>The side of the square that it fits in.</source>
        <translation>容纳它的正方形的边长。</translation>
    </message>
    <message>
        <source>The side of the square that it fits in. Left empty, it is the district&apos;s own.</source>
        <translation>容纳它的正方形的边长。留空时使用城区自身的值。</translation>
    </message>
    <message>
        <source>The size of the largest features.</source>
        <translation>最大特征的尺寸。</translation>
    </message>
    <message>
        <source>The soil, and the underground wherever nothing else applies.</source>
        <translation>土壤，以及没有其他材质适用之处的地下。</translation>
    </message>
    <message>
        <source>The steepest that it may climb, as rise over run. Cuttings, embankments and viaducts make up the rest.</source>
        <translation>允许的最大坡度（高差与水平距离之比）。其余由路堑、路堤和高架桥弥补。</translation>
    </message>
    <message>
        <source>The streets of the newer quarters.</source>
        <translation>新城区的街道。</translation>
    </message>
    <message>
        <source>The streets of the old town.</source>
        <translation>老城的街道。</translation>
    </message>
    <message>
        <source>The stretches of highway that are off the ground.</source>
        <translation>公路中离地的路段。</translation>
    </message>
    <message>
        <source>The stretches of the roads out of the gates that are off the ground.</source>
        <translation>出城道路中离地的路段。</translation>
    </message>
    <message>
        <source>The surface beside water. With none, the top.</source>
        <translation>水边的表面。留空时为表层。</translation>
    </message>
    <message>
        <source>The surface under water. With none, the dirt.</source>
        <translation>水下的表面。留空时为泥土。</translation>
    </message>
    <message>
        <source>The terrain&apos;s sea level.</source>
        <translation>地形的海平面。</translation>
    </message>
    <message>
        <source>The texture&apos;s main colour.</source>
        <translation>纹理的主色。</translation>
    </message>
    <message>
        <source>The trees of an oasis.</source>
        <translation>绿洲的树木。</translation>
    </message>
    <message>
        <source>The trees of yards, courts and avenues.</source>
        <translation>院落、庭院和大道的树木。</translation>
    </message>
    <message>
        <source>The triangles of the area&apos;s meshes, down to the deepest ore.</source>
        <translation>区域网格的三角形数，向下直到最深的矿石。</translation>
    </message>
    <message>
        <source>The trunk and branches.</source>
        <translation>树干和树枝。</translation>
    </message>
    <message>
        <source>The usual distance between streets. The old town&apos;s blocks are smaller.</source>
        <translation>街道之间的通常距离。老城的街区更小。</translation>
    </message>
    <message>
        <source>The usual distance between the wall&apos;s corners.</source>
        <translation>城墙拐角之间的通常距离。</translation>
    </message>
    <message>
        <source>The usual width of a river.</source>
        <translation>河流的通常宽度。</translation>
    </message>
    <message>
        <source>The usual width of a river. At 0 only a district&apos;s site has one.</source>
        <translation>河流的通常宽度。为 0 时只有城区选址处有河。</translation>
    </message>
    <message>
        <source>The voxel that stands just above the ground.</source>
        <translation>紧贴地面之上的体素。</translation>
    </message>
    <message>
        <source>The voxels of this material in the area, down to the deepest ore.</source>
        <translation>区域内此材质的体素数，向下直到最深的矿石。</translation>
    </message>
    <message>
        <source>The wall that it stands against, for someone leaving by the door.</source>
        <translation>它所靠的墙，以出门者的方向为准。</translation>
    </message>
    <message>
        <source>The wall, its towers and the bridges.</source>
        <translation>城墙、塔楼和桥梁。</translation>
    </message>
    <message>
        <source>The way that its front looks.</source>
        <translation>正面的朝向。</translation>
    </message>
    <message>
        <source>The width of the worst damage along the front line.</source>
        <translation>前线沿线损毁最重地带的宽度。</translation>
    </message>
    <message>
        <source>The world has those biomes already.</source>
        <translation>世界中已有这些生物群系。</translation>
    </message>
    <message>
        <source>The world&apos;s average moisture. River banks are wetter.</source>
        <translation>世界的平均湿度。河岸更湿润。</translation>
    </message>
    <message>
        <source>There is rock where this is above 0.</source>
        <translation>此值大于 0 之处为岩石。</translation>
    </message>
    <message>
        <source>This biome&apos;s water. With none, the terrain&apos;s.</source>
        <translation>此生物群系的水。留空时使用地形的水。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Tint gradient</source>
        <translation>着色渐变</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To the inside of its rim.</source>
        <translation>到坑缘内侧。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>表层</translation>
    </message>
    <message>
        <source>Tower spacing</source>
        <translation>塔楼间距</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Tree clumping</source>
        <translation>树木聚集度</translation>
    </message>
    <message>
        <source>Tree density</source>
        <translation>树木密度</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Trees and other things that biomes scatter.</source>
        <translation>生物群系散布的树木及其他物体。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Try only the Kth of N parts of the list</source>
        <translation>只尝试列表 N 份中的第 K 份</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Turns a height into a density: the metres of rock above each voxel, and below 0 in the air.</source>
        <translation>把高度转为密度：即每个体素上方岩石的米数，在空中小于 0。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Underground materials lie in bands this thick.</source>
        <translation>地下材质按此厚度成带分布。</translation>
    </message>
    <message>
        <source>Underground materials of this biome alone.</source>
        <translation>仅属于此生物群系的地下材质。</translation>
    </message>
    <message>
        <source>Underground materials that all biomes share.</source>
        <translation>所有生物群系共有的地下材质。</translation>
    </message>
    <message>
        <source>Underwater density</source>
        <translation>水下密度</translation>
    </message>
    <message>
        <source>Underwater vegetation</source>
        <translation>水下植被</translation>
    </message>
    <message>
        <source>Unfinished frames</source>
        <translation>未完工框架</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Use this seed</source>
        <translation>使用此种子</translation>
    </message>
    <message>
        <source>VOXPLAN_LANGUAGE: {} is not one of {}.</source>
        <translation>VOXPLAN_LANGUAGE：{} 不是 {} 之一。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>植被</translation>
    </message>
    <message>
        <source>Vegetation density</source>
        <translation>植被密度</translation>
    </message>
    <message>
        <source>Vehicles, shutters and inner walls. It is tinted, so keep it pale.</source>
        <translation>车辆、百叶窗和内墙。会被着色，请用浅色。</translation>
    </message>
    <message>
        <source>Vein size</source>
        <translation>矿脉大小</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>矿脉</translation>
    </message>
    <message>
        <source>Veins in the chunks whose middle column is this biome.</source>
        <translation>中心列属于此生物群系的区块中的矿脉。</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Viaducts</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Viaducts take over the crossings that the districts would bridge themselves.</source>
        <translation>由高架桥接管城区原本自建桥梁的渡口。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>Voxel</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>Voxplan designs voxel worlds. With no subcommand, it opens its window.</source>
        <translation>Voxplan 用于设计体素世界。不带子命令时打开窗口。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>城墙</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙面</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water Level</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>Wavefront mesh</source>
        <translation>Wavefront 网格</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What --json gives, or all. Default: those that need no voxels</source>
        <translation>--json 给出的指标，或 all。默认：不需要体素的指标</translation>
    </message>
    <message>
        <source>What From gives.</source>
        <translation>“从”对应的结果。</translation>
    </message>
    <message>
        <source>What To gives.</source>
        <translation>“到”对应的结果。</translation>
    </message>
    <message>
        <source>What a .schem has for it, such as oak_planks. With none, the nearest in colour.</source>
        <translation>它在 .schem 中对应的方块，如 oak_planks。留空时取颜色最接近的。</translation>
    </message>
    <message>
        <source>What a contact sheet shows. Default: plan</source>
        <translation>缩略图总览显示的内容。默认：plan</translation>
    </message>
    <message>
        <source>What a game would use it for. Left empty, it is the type&apos;s own.</source>
        <translation>它在游戏中的用途。留空时使用该类型自身的标签。</translation>
    </message>
    <message>
        <source>What an .mts has for it, such as default:wood. With none, the nearest in colour.</source>
        <translation>它在 .mts 中对应的方块，如 default:wood。留空时取颜色最接近的。</translation>
    </message>
    <message>
        <source>What brush is made of.</source>
        <translation>灌木丛的材质。</translation>
    </message>
    <message>
        <source>What covers the land in each climate.</source>
        <translation>各种气候下覆盖陆地之物。</translation>
    </message>
    <message>
        <source>What covers the land there, whatever its climate.</source>
        <translation>覆盖该处陆地之物，不论气候。</translation>
    </message>
    <message>
        <source>What fills the land up to sea level. With none, the world is dry.</source>
        <translation>填充陆地至海平面之物。留空时世界没有水。</translation>
    </message>
    <message>
        <source>What grows at a pool&apos;s edge.</source>
        <translation>水塘边生长之物。</translation>
    </message>
    <message>
        <source>What has fallen.</source>
        <translation>坍落之物。</translation>
    </message>
    <message>
        <source>What is built on the land. Where two want the same voxel, the later wins.</source>
        <translation>建在陆地上之物。两者争用同一体素时，靠后者优先。</translation>
    </message>
    <message>
        <source>What it gives above the threshold.</source>
        <translation>高于阈值时的结果。</translation>
    </message>
    <message>
        <source>What it gives up to the threshold.</source>
        <translation>不超过阈值时的结果。</translation>
    </message>
    <message>
        <source>What it gives where the share is 0.</source>
        <translation>比例为 0 时的结果。</translation>
    </message>
    <message>
        <source>What it gives where the share is 1.</source>
        <translation>比例为 1 时的结果。</translation>
    </message>
    <message>
        <source>What it gives.</source>
        <translation>它给出的值。</translation>
    </message>
    <message>
        <source>What it is built as.</source>
        <translation>建成什么。</translation>
    </message>
    <message>
        <source>What it is built as. Most types need more room than a house.</source>
        <translation>建成什么。大多数类型比房屋需要更多空间。</translation>
    </message>
    <message>
        <source>What it is built of. This leaves the plan as it is.</source>
        <translation>用什么建造。规划保持不变。</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>它的材质。</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>它注视的位置。</translation>
    </message>
    <message>
        <source>What lies at 0, 0, 0. Default: middle</source>
        <translation>位于 0, 0, 0 的位置。默认：middle</translation>
    </message>
    <message>
        <source>What lies on roofs and the ground, where there is snow cover.</source>
        <translation>有积雪时覆盖屋顶和地面之物。</translation>
    </message>
    <message>
        <source>What maps and statistics call it.</source>
        <translation>地图和统计中对它的称呼。</translation>
    </message>
    <message>
        <source>What other nodes call it.</source>
        <translation>其他节点对它的称呼。</translation>
    </message>
    <message>
        <source>What outcrops are made of.</source>
        <translation>露头岩石的材质。</translation>
    </message>
    <message>
        <source>What props and the small parts of buildings are made of.</source>
        <translation>道具和建筑小部件的材质。</translation>
    </message>
    <message>
        <source>What roofs are made of.</source>
        <translation>屋顶的材质。</translation>
    </message>
    <message>
        <source>What ruins are made of.</source>
        <translation>废墟的材质。</translation>
    </message>
    <message>
        <source>What stands in the market square.</source>
        <translation>集市广场上的建筑。</translation>
    </message>
    <message>
        <source>What stands there, unless it has a model.</source>
        <translation>立在那里之物，除非指定了模型。</translation>
    </message>
    <message>
        <source>What the Viewpoints menu calls it.</source>
        <translation>“视点”菜单中对它的称呼。</translation>
    </message>
    <message>
        <source>What the darkest level gives.</source>
        <translation>最暗一级对应的值。</translation>
    </message>
    <message>
        <source>What the lightest level gives.</source>
        <translation>最亮一级对应的值。</translation>
    </message>
    <message>
        <source>What the rest of the document and the exports call it.</source>
        <translation>文档其余部分和导出文件中对它的称呼。</translation>
    </message>
    <message>
        <source>What the rest of the document calls it.</source>
        <translation>文档其余部分对它的称呼。</translation>
    </message>
    <message>
        <source>What the symbol stands for.</source>
        <translation>该符号代表之物。</translation>
    </message>
    <message>
        <source>What the veins are made of.</source>
        <translation>矿脉的材质。</translation>
    </message>
    <message>
        <source>What the walls are made of.</source>
        <translation>墙面的材质。</translation>
    </message>
    <message>
        <source>What the world takes from the graph.</source>
        <translation>世界从节点图获取的内容。</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>要绘制的内容</translation>
    </message>
    <message>
        <source>What to look at. Default: the middle of the box</source>
        <translation>注视的位置。默认：范围框的中心</translation>
    </message>
    <message>
        <source>What voxels can be made of.</source>
        <translation>体素可使用的材质。</translation>
    </message>
    <message>
        <source>What wrecks, checkpoints and pylons are made of.</source>
        <translation>残骸、检查站和输电塔的材质。</translation>
    </message>
    <message>
        <source>Where it looks from.</source>
        <translation>它观察的位置。</translation>
    </message>
    <message>
        <source>Where it occurs, both ends included.</source>
        <translation>它出现的范围，含两端。</translation>
    </message>
    <message>
        <source>Where it starts, clockwise along that wall.</source>
        <translation>沿该墙顺时针计的起点。</translation>
    </message>
    <message>
        <source>Where the middle of the picture lies.</source>
        <translation>图片中心所在的位置。</translation>
    </message>
    <message>
        <source>Where the test is above this, it gives B.</source>
        <translation>测试值高于此值时给出 B。</translation>
    </message>
    <message>
        <source>Where this is above sea level, water stands up to it.</source>
        <translation>此值高于海平面之处，水面升至此值。</translation>
    </message>
    <message>
        <source>Where to look from. Default: high above the box</source>
        <translation>观察的位置。默认：范围框上方高处</translation>
    </message>
    <message>
        <source>Whether a wall with towers and gatehouses runs round it.</source>
        <translation>是否有带塔楼和门楼的城墙环绕。</translation>
    </message>
    <message>
        <source>Whether far things are as large as near ones.</source>
        <translation>远处与近处的物体是否同样大小。</translation>
    </message>
    <message>
        <source>Which plants grow under water.</source>
        <translation>水下生长哪些植物。</translation>
    </message>
    <message>
        <source>Which plants grow.</source>
        <translation>生长哪些植物。</translation>
    </message>
    <message>
        <source>Which trees grow.</source>
        <translation>生长哪些树木。</translation>
    </message>
    <message>
        <source>Which types of building it favours.</source>
        <translation>偏好哪些建筑类型。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Wilderness</source>
        <translation>荒野</translation>
    </message>
    <message>
        <source>Windows.</source>
        <translation>窗户。</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>侧翼</translation>
    </message>
    <message>
        <source>Wire a Climate Map</source>
        <translation>连接气候图</translation>
    </message>
    <message>
        <source>With none, the first.</source>
        <translation>留空时为第一个。</translation>
    </message>
    <message>
        <source>Without them, only river-bank districts have one.</source>
        <translation>关闭时只有河岸城区有河。</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木质</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>World X</source>
        <translation>世界 X</translation>
    </message>
    <message>
        <source>World Y</source>
        <translation>世界 Y</translation>
    </message>
    <message>
        <source>World Z</source>
        <translation>世界 Z</translation>
    </message>
    <message>
        <source>WorldEdit schematic</source>
        <translation>WorldEdit 结构文件</translation>
    </message>
    <message>
        <source>Wrecked</source>
        <translation>已损毁</translation>
    </message>
    <message>
        <source>Wrecks</source>
        <translation>残骸</translation>
    </message>
    <message>
        <source>Write a box for another program</source>
        <translation>为其他程序写出一个范围框</translation>
    </message>
    <message>
        <source>Write a complete document</source>
        <translation>写出完整的文档</translation>
    </message>
    <message>
        <source>Write a report on some seeds</source>
        <translation>写出关于若干种子的报告</translation>
    </message>
    <message>
        <source>Write the result here, and leave DOC as it is</source>
        <translation>把结果写到这里，DOC 保持不变</translation>
    </message>
    <message>
        <source>Write this model as a .vox file, and not a box</source>
        <translation>把此模型写为 .vox 文件，而不是范围框</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>院落</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>气候区</translation>
    </message>
    <message>
        <source>a .{} file</source>
        <translation>.{} 文件</translation>
    </message>
    <message>
        <source>a .{} report takes 1 to {} worlds, and this one would have {}.</source>
        <translation>.{} 报告可包含 1 到 {} 个世界，而这份会有 {} 个。</translation>
    </message>
    <message>
        <source>a biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>a box needs both --min X,Y,Z and --size W,H,D.</source>
        <translation>范围框需要同时指定 --min X,Y,Z 和 --size W,H,D。</translation>
    </message>
    <message>
        <source>a colour such as {}</source>
        <translation>形如 {} 的颜色</translation>
    </message>
    <message>
        <source>a comma before the closing bracket</source>
        <translation>右括号前多了一个逗号</translation>
    </message>
    <message>
        <source>a density with caves</source>
        <translation>带洞穴的密度</translation>
    </message>
    <message>
        <source>a document can be at most {} MiB.</source>
        <translation>文档最大为 {} MiB。</translation>
    </message>
    <message>
        <source>a document can hold at most {} values.</source>
        <translation>文档最多可含 {} 个值。</translation>
    </message>
    <message>
        <source>a flat number</source>
        <translation>平面数值</translation>
    </message>
    <message>
        <source>a list can have at most {} seeds.</source>
        <translation>列表最多可有 {} 个种子。</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>方括号括起的列表</translation>
    </message>
    <message>
        <source>a list of seeds</source>
        <translation>种子列表</translation>
    </message>
    <message>
        <source>a list of {}</source>
        <translation>含 {} 项的列表</translation>
    </message>
    <message>
        <source>a map can be at most {} pixels a side, and this one would be {} × {}.</source>
        <translation>地图每边最多 {} 像素，而这张会是 {} × {}。</translation>
    </message>
    <message>
        <source>a model can have at most {} voxels.</source>
        <translation>模型最多可有 {} 个体素。</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number or a node&apos;s name</source>
        <translation>数字或节点名称</translation>
    </message>
    <message>
        <source>a number that varies with Y</source>
        <translation>随 Y 变化的数值</translation>
    </message>
    <message>
        <source>a search with no --json</source>
        <translation>不带 --json 的搜索</translation>
    </message>
    <message>
        <source>a search with no --sort</source>
        <translation>不带 --sort 的搜索</translation>
    </message>
    <message>
        <source>a warp</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>add a model to the document first.</source>
        <translation>请先向文档添加模型。</translation>
    </message>
    <message>
        <source>alley</source>
        <translation>小巷</translation>
    </message>
    <message>
        <source>altitude</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>an object can have at most {} keys.</source>
        <translation>对象最多可有 {} 个键。</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>花括号括起的对象</translation>
    </message>
    <message>
        <source>another district already has the id {}. Use 0 to get a free one.</source>
        <translation>另一个城区已使用 ID {}。填 0 可获得空闲的 ID。</translation>
    </message>
    <message>
        <source>another entry is already called {}.</source>
        <translation>已有另一个条目名为 {}。</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>另一种顺序</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>any climate</source>
        <translation>任何气候</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>apartment-block</source>
        <translation>公寓楼</translation>
    </message>
    <message>
        <source>archway</source>
        <translation>拱门</translation>
    </message>
    <message>
        <source>as-found</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>at least one biome needs a zone.</source>
        <translation>至少要有一个生物群系带有气候区。</translation>
    </message>
    <message>
        <source>at least {}</source>
        <translation>至少 {}</translation>
    </message>
    <message>
        <source>at most {}</source>
        <translation>至多 {}</translation>
    </message>
    <message>
        <source>at {}</source>
        <translation>于 {}</translation>
    </message>
    <message>
        <source>avenue</source>
        <translation>大道</translation>
    </message>
    <message>
        <source>back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>树皮</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>油桶</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>belongs to district {}, which is not there</source>
        <translation>属于不存在的城区 {}</translation>
    </message>
    <message>
        <source>bench</source>
        <translation>长椅</translation>
    </message>
    <message>
        <source>blades</source>
        <translation>草叶</translation>
    </message>
    <message>
        <source>block</source>
        <translation>街区</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>砌块</translation>
    </message>
    <message>
        <source>brackets can be nested at most {} deep.</source>
        <translation>括号最多嵌套 {} 层。</translation>
    </message>
    <message>
        <source>brazier</source>
        <translation>火盆</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>broadleaf</source>
        <translation>阔叶树</translation>
    </message>
    <message>
        <source>brush</source>
        <translation>灌木丛</translation>
    </message>
    <message>
        <source>building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>公共汽车</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>电缆</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>cannot be read: {}.</source>
        <translation>无法读取：{}。</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>手推车</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查站</translation>
    </message>
    <message>
        <source>choose one of the document&apos;s materials to place.</source>
        <translation>请选择文档中的一种材质来放置。</translation>
    </message>
    <message>
        <source>citadel</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>civic-hall</source>
        <translation>市政厅</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>clock-tower</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>coast</source>
        <translation>海岸</translation>
    </message>
    <message>
        <source>cobbles</source>
        <translation>鹅卵石</translation>
    </message>
    <message>
        <source>column</source>
        <translation>柱形</translation>
    </message>
    <message>
        <source>concrete-frame</source>
        <translation>混凝土框架</translation>
    </message>
    <message>
        <source>conditions can only be joined with &quot;and&quot;. Search once for each side of an &quot;or&quot;.</source>
        <translation>条件只能用 &quot;and&quot; 连接。对 &quot;or&quot; 的每一侧请分别搜索。</translation>
    </message>
    <message>
        <source>conifer</source>
        <translation>针叶树</translation>
    </message>
    <message>
        <source>container</source>
        <translation>集装箱</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>城墙拐角</translation>
    </message>
    <message>
        <source>courtyard-house</source>
        <translation>庭院住宅</translation>
    </message>
    <message>
        <source>crane</source>
        <translation>起重机</translation>
    </message>
    <message>
        <source>crater</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>cutout</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>district</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>does not lie wholly inside the wall, so the generated one stays</source>
        <translation>未完全位于城墙内，因此保留生成的那个</translation>
    </message>
    <message>
        <source>domed-hall</source>
        <translation>穹顶大厅</translation>
    </message>
    <message>
        <source>dressing</source>
        <translation>郊野点缀</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>emissive</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>expected a number, but found {}.</source>
        <translation>应为数字，实际为 {}。</translation>
    </message>
    <message>
        <source>expected {}, but found {}.</source>
        <translation>应为{}，实际为 {}。</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>fits {:.0f}%</source>
        <translation>符合 {:.0f}%</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>flames</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平顶</translation>
    </message>
    <message>
        <source>flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>fronds</source>
        <translation>蕨叶</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>frontline</source>
        <translation>前线</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>城门</translation>
    </message>
    <message>
        <source>glTF binary scene</source>
        <translation>glTF 二进制场景</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>颗粒</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>gun-nest</source>
        <translation>机枪阵地</translation>
    </message>
    <message>
        <source>has a waypoint in a town or too far off, which it does not pass</source>
        <translation>有一个途经点位于城内或过远，因此不经过它</translation>
    </message>
    <message>
        <source>has no length, so it is not built</source>
        <translation>没有长度，因此不会建造</translation>
    </message>
    <message>
        <source>highway</source>
        <translation>公路</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>山丘</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房屋</translation>
    </message>
    <message>
        <source>in {} chunks</source>
        <translation>在 {} 个区块中</translation>
    </message>
    <message>
        <source>in {}: {}</source>
        <translation>在 {} 中：{}</translation>
    </message>
    <message>
        <source>is built only inside the wall</source>
        <translation>只在城墙内建造</translation>
    </message>
    <message>
        <source>is made of the dressing generator&apos;s materials, and there is none, so it is not built</source>
        <translation>使用郊野点缀生成器的材质，而该生成器不存在，因此不会建造</translation>
    </message>
    <message>
        <source>is no longer there to be re-rolled</source>
        <translation>已不存在，无法重新随机</translation>
    </message>
    <message>
        <source>is no longer there to be removed</source>
        <translation>已不存在，无法移除</translation>
    </message>
    <message>
        <source>is no longer where it was moved from, so it is not moved</source>
        <translation>已不在原来的位置，因此不会移动</translation>
    </message>
    <message>
        <source>is not a ring with gates that fits the district, so it is not followed</source>
        <translation>不是带城门且适合该城区的环线，因此不予采用</translation>
    </message>
    <message>
        <source>is past the altitudes that strokes reach here, {} to {}</source>
        <translation>超出了笔画在此处可达的海拔（{} 到 {}）</translation>
    </message>
    <message>
        <source>is too near the wall, so it stands further in</source>
        <translation>离城墙太近，因此向内移了一些</translation>
    </message>
    <message>
        <source>is too small for its type, so it is built as a house</source>
        <translation>对其类型而言太小，因此建为普通房屋</translation>
    </message>
    <message>
        <source>is too small for stairs, so it has one floor</source>
        <translation>太小，放不下楼梯，因此只有一层</translation>
    </message>
    <message>
        <source>it has no biome called {}.{}</source>
        <translation>其中没有名为 {} 的生物群系。{}</translation>
    </message>
    <message>
        <source>it has no zone</source>
        <translation>它没有气候区</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>its zones are hidden by {}</source>
        <translation>它的气候区被 {} 遮盖</translation>
    </message>
    <message>
        <source>joins districts {} and {}, and no highway does now</source>
        <translation>连接城区 {} 与 {}，而现在没有这样的公路</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>路口</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>lattice</source>
        <translation>格栅</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>层理</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>lies outside the wall, so it is not built</source>
        <translation>位于城墙外，因此不会建造</translation>
    </message>
    <message>
        <source>line {} is not a JSON object with a seed.</source>
        <translation>第 {} 行不是含种子的 JSON 对象。</translation>
    </message>
    <message>
        <source>line {}, column {}: {}.</source>
        <translation>第 {} 行第 {} 列：{}。</translation>
    </message>
    <message>
        <source>line {}: a merge has left a conflict here. Between edits of different elements, keep both sides and delete the marker lines.</source>
        <translation>第 {} 行：合并在此留下了冲突。若是对不同元素的编辑，请保留双方并删除标记行。</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>made with generator version {}, and this is version {}. The generated parts may differ.</source>
        <translation>由生成器版本 {} 制作，而当前为版本 {}。生成的部分可能有所不同。</translation>
    </message>
    <message>
        <source>moisture</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>no Climate Map or Biome node gives it to a terminal</source>
        <translation>没有“气候图”或“生物群系”节点把它送到终端</translation>
    </message>
    <message>
        <source>no place has its climate</source>
        <translation>没有任何地方具有它的气候</translation>
    </message>
    <message>
        <source>no place has its climate, but for those that go to {}</source>
        <translation>除归入 {} 的地方外，没有任何地方具有它的气候</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>nothing is wired to the Voxel terminal</source>
        <translation>“体素”终端没有任何连接</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>oasis</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>old-street</source>
        <translation>老街</translation>
    </message>
    <message>
        <source>old-town</source>
        <translation>老城</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>one order</source>
        <translation>一种顺序</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>矿石</translation>
    </message>
    <message>
        <source>overlaps another edited building</source>
        <translation>与另一栋已编辑的建筑重叠</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>palm</source>
        <translation>棕榈</translation>
    </message>
    <message>
        <source>pane</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>paving</source>
        <translation>铺装</translation>
    </message>
    <message>
        <source>pickup</source>
        <translation>皮卡</translation>
    </message>
    <message>
        <source>pitched</source>
        <translation>坡顶</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>plaster</source>
        <translation>灰泥</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>电线杆</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>pylon</source>
        <translation>输电塔</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>ribs</source>
        <translation>肋纹</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>ripples</source>
        <translation>波纹</translation>
    </message>
    <message>
        <source>river</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>river-bank</source>
        <translation>河岸</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>ruin</source>
        <translation>废墟</translation>
    </message>
    <message>
        <source>runs into a wall</source>
        <translation>撞上了墙</translation>
    </message>
    <message>
        <source>runs into district {}, which is built over it</source>
        <translation>伸入城区 {}，城区会建在其上</translation>
    </message>
    <message>
        <source>runs into the wall or the landmark</source>
        <translation>撞上了城墙或地标</translation>
    </message>
    <message>
        <source>sandbags</source>
        <translation>沙袋</translation>
    </message>
    <message>
        <source>shop-row</source>
        <translation>联排商铺</translation>
    </message>
    <message>
        <source>shrub</source>
        <translation>灌木</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>烟</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>出生点</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>摊位</translation>
    </message>
    <message>
        <source>standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>stands below the water level</source>
        <translation>低于水位</translation>
    </message>
    <message>
        <source>stands inside something</source>
        <translation>位于其他物体内部</translation>
    </message>
    <message>
        <source>stands on a street</source>
        <translation>压在街道上</translation>
    </message>
    <message>
        <source>stopped with {}.</source>
        <translation>已停止：{}。</translation>
    </message>
    <message>
        <source>street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>坦克</translation>
    </message>
    <message>
        <source>tank-trap</source>
        <translation>反坦克障碍</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>terrain node {} ({}) needs {} inputs from earlier nodes.</source>
        <translation>地形节点 {}（{}）需要来自前面节点的 {} 个输入。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>text or a whole number</source>
        <translation>文本或整数</translation>
    </message>
    <message>
        <source>the camera and its target are the same point.</source>
        <translation>相机与其目标是同一个点。</translation>
    </message>
    <message>
        <source>the chunk {}, {}, {} is outside the world.</source>
        <translation>区块 {}, {}, {} 在世界之外。</translation>
    </message>
    <message>
        <source>the clipboard holds nothing from a plan.</source>
        <translation>剪贴板中没有来自规划的内容。</translation>
    </message>
    <message>
        <source>the conditions are {} bytes long, and the limit is {}.</source>
        <translation>条件长 {} 字节，而上限是 {}。</translation>
    </message>
    <message>
        <source>the highest ground, {}, must be above the sea level, {}.</source>
        <translation>最高地面 {} 必须高于海平面 {}。</translation>
    </message>
    <message>
        <source>the key {} is given twice.</source>
        <translation>键 {} 出现了两次。</translation>
    </message>
    <message>
        <source>the list has {} entries, and must have {} to {}.</source>
        <translation>列表有 {} 项，而必须有 {} 到 {} 项。</translation>
    </message>
    <message>
        <source>the material {} has {} for its {} block, which is not a name such as {}.</source>
        <translation>材质 {0} 的 {2} 方块为 {1}，这不是形如 {3} 的名称。</translation>
    </message>
    <message>
        <source>the minimum, {}, is above the maximum, {}.</source>
        <translation>最小值 {} 大于最大值 {}。</translation>
    </message>
    <message>
        <source>the model {} has no voxels.</source>
        <translation>模型 {} 没有体素。</translation>
    </message>
    <message>
        <source>the number is missing.</source>
        <translation>缺少数字。</translation>
    </message>
    <message>
        <source>the structure at {}, {}, {} must lie in the world, with 1 to {} voxels along a side and {} in all.</source>
        <translation>位于 {}, {}, {} 的结构必须在世界之内，每边 1 到 {} 个体素，总计不超过 {} 个。</translation>
    </message>
    <message>
        <source>the studio&apos;s floor is not one of the document&apos;s materials.</source>
        <translation>工作室的地板不是文档中的材质。</translation>
    </message>
    <message>
        <source>the text is not UTF-8.</source>
        <translation>文本不是 UTF-8 编码。</translation>
    </message>
    <message>
        <source>the text is {} bytes long, and the limit is {}.</source>
        <translation>文本长 {} 字节，而上限是 {}。</translation>
    </message>
    <message>
        <source>the text {}</source>
        <translation>文本 {}</translation>
    </message>
    <message>
        <source>the value is not JSON: {}</source>
        <translation>该值不是 JSON：{}</translation>
    </message>
    <message>
        <source>the world has no model called {}.{}</source>
        <translation>世界中没有名为 {} 的模型。{}</translation>
    </message>
    <message>
        <source>there is no biome called {} to plant it in.{}</source>
        <translation>没有名为 {} 的生物群系可供种植。{}</translation>
    </message>
    <message>
        <source>there is no display to open a window on. The subcommands need none; add --help to see them.</source>
        <translation>没有可用于打开窗口的显示器。子命令不需要显示器；加上 --help 可查看。</translation>
    </message>
    <message>
        <source>there is no entry {}. The list has {}, numbered from 0.</source>
        <translation>没有条目 {}。列表共有 {} 项，从 0 开始编号。</translation>
    </message>
    <message>
        <source>there is no file or preset called {}.{}</source>
        <translation>没有名为 {} 的文件或预设。{}</translation>
    </message>
    <message>
        <source>there is no material {}. The world has {}, numbered from 0.</source>
        <translation>没有材质 {}。世界共有 {} 种，从 0 开始编号。</translation>
    </message>
    <message>
        <source>there is no such entry yet.</source>
        <translation>还没有这样的条目。</translation>
    </message>
    <message>
        <source>there is not enough memory. Try a smaller box.</source>
        <translation>内存不足。请尝试更小的范围框。</translation>
    </message>
    <message>
        <source>there is nothing in the box but the ground.</source>
        <translation>范围框中除地面外没有任何东西。</translation>
    </message>
    <message>
        <source>there is nothing in the box.</source>
        <translation>范围框中没有任何东西。</translation>
    </message>
    <message>
        <source>there is only air in the box, so there is nothing to export.</source>
        <translation>范围框中只有空气，没有可导出的内容。</translation>
    </message>
    <message>
        <source>there is room for {} more, and the list has {}.</source>
        <translation>还能容纳 {} 个，而列表有 {} 个。</translation>
    </message>
    <message>
        <source>this cannot be empty.</source>
        <translation>此处不能为空。</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. If it is a document, save it again as UTF-8.</source>
        <translation>这不是 UTF-8 文本。如果它是文档，请重新保存为 UTF-8。</translation>
    </message>
    <message>
        <source>this is not a MagicaVoxel file, which begins with &quot;VOX &quot;.</source>
        <translation>这不是 MagicaVoxel 文件，该类文件以 &quot;VOX &quot; 开头。</translation>
    </message>
    <message>
        <source>this is version {} of the format, and only 150 and 200 can be read.</source>
        <translation>这是该格式的版本 {}，只能读取版本 150 和 200。</translation>
    </message>
    <message>
        <source>this must be a number within ±{}.</source>
        <translation>此处必须是 ±{} 以内的数字。</translation>
    </message>
    <message>
        <source>this needs a &quot;kind&quot;, such as {}.</source>
        <translation>此处需要 &quot;kind&quot;，如 {}。</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>塔楼</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>卡车</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>turf</source>
        <translation>草皮</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>伞形</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>不足 0.1%</translation>
    </message>
    <message>
        <source>unknown key {}.{}</source>
        <translation>未知的键 {}。{}</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>voxels can be edited only at altitudes from {} to {}, and within {} of the origin.</source>
        <translation>只能编辑海拔 {} 到 {}、距原点 {} 以内的体素。</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>城墙</translation>
    </message>
    <message>
        <source>warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>water-tank</source>
        <translation>水箱</translation>
    </message>
    <message>
        <source>weeping</source>
        <translation>垂枝</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>冬季</translation>
    </message>
    <message>
        <source>with {}: {}</source>
        <translation>使用 {} 时：{}</translation>
    </message>
    <message>
        <source>would fold the wall or cut the old town, so it goes only part of the way</source>
        <translation>会使城墙折叠或切入老城，因此只移动了一部分</translation>
    </message>
    <message>
        <source>would lie outside the wall, so it is not moved</source>
        <translation>会落在城墙外，因此不会移动</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>{} colours were merged into the {} that a .vox file can hold.</source>
        <translation>{} 种颜色已合并为 .vox 文件可容纳的 {} 种。</translation>
    </message>
    <message>
        <source>{} compared by Voxplan {}, generator version {}.</source>
        <translation>{}，由 Voxplan {} 比较，生成器版本 {}。</translation>
    </message>
    <message>
        <source>{} entries</source>
        <translation>{} 项</translation>
    </message>
    <message>
        <source>{} from {:g}</source>
        <translation>{} {:g} 以上</translation>
    </message>
    <message>
        <source>{} has no output {}.{}</source>
        <translation>{} 没有输出 {}。{}</translation>
    </message>
    <message>
        <source>{} is more than one character.</source>
        <translation>{} 不止一个字符。</translation>
    </message>
    <message>
        <source>{} is not a command, a preset or a file.{}</source>
        <translation>{} 不是命令、预设或文件。{}</translation>
    </message>
    <message>
        <source>{} is not a metric.{}</source>
        <translation>{} 不是指标。{}</translation>
    </message>
    <message>
        <source>{} is not a run such as 12 or 12=0.</source>
        <translation>{} 不是形如 12 或 12=0 的游程。</translation>
    </message>
    <message>
        <source>{} is not known here.{}</source>
        <translation>此处无法识别 {}。{}</translation>
    </message>
    <message>
        <source>{} is not of the form /json/pointer=value, such as /terrain/seaLevel=30.</source>
        <translation>{} 不符合 /json/pointer=值 的形式，如 /terrain/seaLevel=30。</translation>
    </message>
    <message>
        <source>{} is not one of the document&apos;s materials.{}</source>
        <translation>{} 不是文档中的材质。{}</translation>
    </message>
    <message>
        <source>{} is not one of the model&apos;s symbols.</source>
        <translation>{} 不是该模型的符号。</translation>
    </message>
    <message>
        <source>{} is not one of the {}.{}</source>
        <translation>{} 不在 {} 之中。{}</translation>
    </message>
    <message>
        <source>{} is outside the range {} to {}.</source>
        <translation>{} 超出了 {} 到 {} 的范围。</translation>
    </message>
    <message>
        <source>{} is still used {}{}.</source>
        <translation>{} 仍被使用{}{}。</translation>
    </message>
    <message>
        <source>{} never appears: {}.</source>
        <translation>{} 从不出现：{}。</translation>
    </message>
    <message>
        <source>{} of {} seeds searched, {} found, {:.0f} a second</source>
        <translation>已搜索 {} / {} 个种子，找到 {} 个，每秒 {:.0f} 个</translation>
    </message>
    <message>
        <source>{} runs past the chunk&apos;s {} voxels.</source>
        <translation>{} 超出了区块的 {} 个体素。</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} 到 {}</translation>
    </message>
    <message>
        <source>{} under {:g}</source>
        <translation>{} {:g} 以下</translation>
    </message>
    <message>
        <source>{} was not expected with the command {}.</source>
        <translation>命令 {1} 不接受 {0}。</translation>
    </message>
    <message>
        <source>{} was not expected. Join conditions with &quot;and&quot;.</source>
        <translation>不应出现 {}。请用 &quot;and&quot; 连接条件。</translation>
    </message>
    <message>
        <source>{} worlds</source>
        <translation>{} 个世界</translation>
    </message>
    <message>
        <source>{} {:g} to {:g}</source>
        <translation>{} {:g} 到 {:g}</translation>
    </message>
    <message>
        <source>{}, at {}, {}, {}.</source>
        <translation>{}，位于 {}, {}, {}。</translation>
    </message>
    <message>
        <source>{}, {} is outside the world.</source>
        <translation>{}, {} 在世界之外。</translation>
    </message>
    <message>
        <source>{}, {}, {} is not in the chunk {}, {}, {}.</source>
        <translation>{}, {}, {} 不在区块 {}, {}, {} 中。</translation>
    </message>
    <message>
        <source>{}/{}: {}</source>
        <translation>{}/{}: {}</translation>
    </message>
    <message>
        <source>{}: cannot be read: {}.</source>
        <translation>{}：无法读取：{}。</translation>
    </message>
    <message>
        <source>{}: cannot be written: {}.</source>
        <translation>{}：无法写入：{}。</translation>
    </message>
    <message>
        <source>{}: expected {}, in {}, but found {}.</source>
        <translation>{}：应为 {}（{}），实际为 {}。</translation>
    </message>
    <message>
        <source>{}: seeds compared</source>
        <translation>{}：种子比较</translation>
    </message>
    <message>
        <source>{}: the name must end in .{}</source>
        <translation>{}：名称必须以 .{} 结尾</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>{}: {} is outside the range {} to {}.</source>
        <translation>{}：{} 超出了 {} 到 {} 的范围。</translation>
    </message>
    <message>
        <source>▲ marks the highest, and ▼ the lowest.</source>
        <translation>▲ 表示最高，▼ 表示最低。</translation>
    </message>
    <message>
        <source>0.5</source>
        <translation>0.5</translation>
    </message>
    <message>
        <source>h</source>
        <translation>时</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>this document has no biome called {}.</source>
        <translation>此文档中没有名为 {} 的生物群系。</translation>
    </message>
    <message>
        <source>this document has no model called {}.</source>
        <translation>此文档中没有名为 {} 的模型。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>文件夹非空</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>符号链接层数过多</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>打开的文件过多</translation>
    </message>
    <message>
        <source>a backslash starts an escape that JSON does not have. For a backslash itself, write two</source>
        <translation>反斜杠后是 JSON 不支持的转义。要表示反斜杠本身，请写两个</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing, or there is a tab or a line break inside quotation marks</source>
        <translation>缺少右引号，或引号内有制表符或换行</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>缺少冒号</translation>
    </message>
    <message>
        <source>a comma or a closing curly bracket is missing</source>
        <translation>缺少逗号或右花括号</translation>
    </message>
    <message>
        <source>a comma or a closing square bracket is missing</source>
        <translation>缺少逗号或右方括号</translation>
    </message>
    <message>
        <source>a comment is not closed, or a slash is out of place</source>
        <translation>注释未闭合，或斜杠位置有误</translation>
    </message>
    <message>
        <source>a key in quotation marks is missing</source>
        <translation>缺少带引号的键</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>数值过大</translation>
    </message>
    <message>
        <source>a number lacks a digit</source>
        <translation>数值缺少数字</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>缺少值</translation>
    </message>
    <message>
        <source>has no gate left to move</source>
        <translation>已没有可移动的城门</translation>
    </message>
    <message>
        <source>the text ends too soon</source>
        <translation>文本过早结束</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>结尾之后还有内容</translation>
    </message>
    <message>
        <source>this is neither a number nor text in straight double quotation marks</source>
        <translation>这既不是数值，也不是用半角双引号括起的文本</translation>
    </message>
    <message>
        <source>this is not UTF-8 text</source>
        <translation>这不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>{} can be given only once.</source>
        <translation>{} 只能指定一次。</translation>
    </message>
    <message>
        <source>{} cannot be used with {}.</source>
        <translation>{} 不能与 {} 同时使用。</translation>
    </message>
    <message>
        <source>{} cannot take {}.</source>
        <translation>{} 不接受 {}。</translation>
    </message>
    <message>
        <source>{} is required.</source>
        <translation>必须指定 {}。</translation>
    </message>
    <message>
        <source>{} needs a value.</source>
        <translation>{} 需要一个值。</translation>
    </message>
    <message>
        <source>{} was not expected.</source>
        <translation>多余的参数 {}。</translation>
    </message>
    <message>
        <source>{}: expected a number from {} to {}, but found {}.</source>
        <translation>{}：应为 {} 到 {} 之间的数，实际为 {}。</translation>
    </message>
    <message>
        <source>{}: {} is not one of {}.</source>
        <translation>{}：{} 不是 {} 之一。</translation>
    </message>
    <message>
        <source>{}: expected a whole number from {} to {}, but found {}.</source>
        <translation>{}：应为 {} 到 {} 之间的整数，实际为 {}。</translation>
    </message>
    <message>
        <source>--seed-column applies to tables, and this is JSON.</source>
        <translation>--seed-column 适用于表格，而这是 JSON。</translation>
    </message>
    <message>
        <source>--seed-column needs a table from --seeds-from.</source>
        <translation>--seed-column 需要由 --seeds-from 提供的表格。</translation>
    </message>
    <message>
        <source>--seed-column: column {} has no numbers. Give its heading instead.</source>
        <translation>--seed-column：第 {} 列没有数字。请改用其列标题。</translation>
    </message>
    <message>
        <source>--seed-column: no column has the heading {}.{}</source>
        <translation>--seed-column：没有标题为 {} 的列。{}</translation>
    </message>
    <message>
        <source>A .vox model, a heightmap image or raw file, or a document with biomes</source>
        <translation>.vox 模型、高度图图像或原始文件，或含生物群系的文档</translation>
    </message>
    <message>
        <source>A liquid stands {} m above the graded ground beside it, with no bank</source>
        <translation>液体高出旁边的平整地面 {} 米，且没有堤岸</translation>
    </message>
    <message>
        <source>A road ends above the ground</source>
        <translation>道路在地面上方中断</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>How the pixels of an image encode heights. Default: detected</source>
        <translation>图像像素编码高度的方式。默认：自动检测</translation>
    </message>
    <message>
        <source>Luanti places at most 150 million nodes at once, so there are {} files. Place them at these offsets: {}</source>
        <translation>Luanti 一次最多放置 1.5 亿个节点，因此共有 {} 个文件。请按以下偏移放置：{}</translation>
    </message>
    <message>
        <source>Move to the ground</source>
        <translation>移到地面</translation>
    </message>
    <message>
        <source>Removed surplus files of the previous export: {}.</source>
        <translation>已删除上次导出的多余文件：{} 个。</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>正在渲染</translation>
    </message>
    <message>
        <source>Replace a different document at the output path</source>
        <translation>替换输出路径上的其他文档</translation>
    </message>
    <message>
        <source>Skipped {} voxels with colour index 0, which means empty space.</source>
        <translation>已跳过 {} 个颜色索引为 0（表示空白）的体素。</translation>
    </message>
    <message>
        <source>The box&apos;s lowest corner. Default: a box around the districts and all hand edits</source>
        <translation>范围框的最低角。默认：包含各城区和所有手动编辑的范围框</translation>
    </message>
    <message>
        <source>The byte order of a raw heightmap. Default: detected</source>
        <translation>原始高度图的字节序。默认：自动检测</translation>
    </message>
    <message>
        <source>The heading or number of the table column with the seeds</source>
        <translation>种子所在表格列的标题或序号</translation>
    </message>
    <message>
        <source>The heights were detected in the alpha channel.</source>
        <translation>检测到高度位于 Alpha 通道。</translation>
    </message>
    <message>
        <source>The model {} blocks a street</source>
        <translation>模型 {} 堵住了街道</translation>
    </message>
    <message>
        <source>The model {} intersects a building</source>
        <translation>模型 {} 与建筑相交</translation>
    </message>
    <message>
        <source>The pixels in a row of a raw heightmap</source>
        <translation>原始高度图每行的像素数</translation>
    </message>
    <message>
        <source>The samples were detected as big-endian.</source>
        <translation>检测到采样值为大端序。</translation>
    </message>
    <message>
        <source>The samples were detected as signed.</source>
        <translation>检测到采样值为有符号数。</translation>
    </message>
    <message>
        <source>The voxel edits at {}, {}, {} are buried.</source>
        <translation>位于 {}, {}, {} 的体素编辑被埋在地下。</translation>
    </message>
    <message>
        <source>The voxel edits at {}, {}, {} float above the ground.</source>
        <translation>位于 {}, {}, {} 的体素编辑悬在地面上方。</translation>
    </message>
    <message>
        <source>Whether the samples of a raw heightmap are signed. Default: detected</source>
        <translation>原始高度图的采样值是否有符号。默认：自动检测</translation>
    </message>
    <message>
        <source>a .{} file, which that program does not read correctly</source>
        <translation>该程序无法正确读取的 .{} 文件</translation>
    </message>
    <message>
        <source>a TDCZ chunk is not zlib data of {} × {} × {} cells.</source>
        <translation>某个 TDCZ 数据块不是 {} × {} × {} 个单元的 zlib 数据。</translation>
    </message>
    <message>
        <source>a heightmap can be at most {} pixels a side, and this is {} × {}.</source>
        <translation>高度图每边最多 {} 像素，而此图为 {} × {}。</translation>
    </message>
    <message>
        <source>a heightmap must be a PNG, JPEG or BMP image. For 16 bits, save it as PNG.</source>
        <translation>高度图必须是 PNG、JPEG 或 BMP 图像。如需 16 位，请保存为 PNG。</translation>
    </message>
    <message>
        <source>all {} of its voxels have colour index 0, which means empty space. Indices must be from 1 to 255.</source>
        <translation>全部 {} 个体素的颜色索引都是 0（表示空白）。索引必须在 1 到 255 之间。</translation>
    </message>
    <message>
        <source>as {}, its elevations are {:.0f} to {:.0f} m, which no terrain has. Check --encoding.</source>
        <translation>按 {} 解码，高程为 {:.0f} 到 {:.0f} 米，不可能是地形。请检查 --encoding。</translation>
    </message>
    <message>
        <source>both the brightness and the alpha channel vary. Set --encoding to grey or alpha.</source>
        <translation>亮度和 Alpha 通道都有变化。请将 --encoding 设为 grey 或 alpha。</translation>
    </message>
    <message>
        <source>has no corner left to move</source>
        <translation>已没有可移动的墙角</translation>
    </message>
    <message>
        <source>its {} bytes are not a sequence of 16-bit samples.</source>
        <translation>其 {} 字节不是 16 位采样值序列。</translation>
    </message>
    <message>
        <source>its {} bytes are not rows of {} 16-bit samples. Check --width.</source>
        <translation>其 {} 字节无法分成每行 {} 个 16 位采样值。请检查 --width。</translation>
    </message>
    <message>
        <source>its {} samples are not a square image. Set --width.</source>
        <translation>其 {} 个采样值不构成正方形图像。请设置 --width。</translation>
    </message>
    <message>
        <source>line {}: both {} and {} could be the heading of the seeds. Choose one with --seed-column.</source>
        <translation>第 {} 行：{} 和 {} 都可能是种子列的标题。请用 --seed-column 选择。</translation>
    </message>
    <message>
        <source>line {}: the quote before {} is not closed.</source>
        <translation>第 {} 行：{} 前的引号未闭合。</translation>
    </message>
    <message>
        <source>line {}: this is not Unicode text. Save the file as CSV or plain text, in UTF-8.</source>
        <translation>第 {} 行：这不是 Unicode 文本。请将文件保存为 UTF-8 编码的 CSV 或纯文本。</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>line {}: {} could be a heading or a seed. For a heading, name it with --seed-column or start the line with #. For a seed, write it as =&quot;…&quot;.</source>
        <translation>第 {} 行：{} 可能是标题，也可能是种子。若是标题，请用 --seed-column 指定或在行首加 #。若是种子，请写成 =&quot;…&quot;。</translation>
    </message>
    <message>
        <source>line {}: {} starts a table in which no heading contains &quot;seed&quot;. Choose a column by heading or number with --seed-column, or put each seed on a line of its own.</source>
        <translation>第 {} 行：从 {} 开始的表格中没有含 &quot;seed&quot; 的标题。请用 --seed-column 按标题或序号选择一列，或每行只写一个种子。</translation>
    </message>
    <message>
        <source>line {}: {} was not expected after {}.</source>
        <translation>第 {0} 行：{2} 之后不应出现 {1}。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>the data is noise as 16-bit samples in either byte order. It may have a header, or samples of another size. To import it anyway, set --byte-order.</source>
        <translation>无论哪种字节序，数据按 16 位采样值读取都是噪声。文件可能带有文件头，或采样位数不同。如仍要导入，请设置 --byte-order。</translation>
    </message>
    <message>
        <source>the image has no alpha channel. Check --encoding.</source>
        <translation>图像没有 Alpha 通道。请检查 --encoding。</translation>
    </message>
    <message>
        <source>the image is in colour, so its brightness may not be its height. Set --encoding to terrain-rgb or terrarium for elevation tiles, or to grey to use the brightness. A colour ramp holds no heights: export it again in greyscale.</source>
        <translation>图像是彩色的，亮度未必表示高度。高程瓦片请将 --encoding 设为 terrain-rgb 或 terrarium；若使用亮度则设为 grey。色带图不含高度数据，请重新导出为灰度图。</translation>
    </message>
    <message>
        <source>the list has no seeds.</source>
        <translation>列表中没有种子。</translation>
    </message>
    <message>
        <source>the pixels use only levels {} to {} of 65535, so with --black {:g} and --white {:g} the ground would be flat. Omit both options to keep the relief.</source>
        <translation>像素只用到 65535 级中的 {} 到 {} 级，因此使用 --black {:g} 和 --white {:g} 时地面将是平的。省略这两个选项即可保留起伏。</translation>
    </message>
    <message>
        <source>the samples are not a square image, but appear to be {0} × {1}. Set --width {0}, or the actual width.</source>
        <translation>采样值不构成正方形图像，看起来是 {0} × {1}。请设置 --width {0} 或实际宽度。</translation>
    </message>
    <message>
        <source>with --black {:g} and --white {:g}, the ground would be at altitudes {:g} to {:g}. It must be within {} to {}.</source>
        <translation>使用 --black {:g} 和 --white {:g} 时，地面海拔将为 {:g} 到 {:g}。必须在 {} 到 {} 之间。</translation>
    </message>
    <message>
        <source>with its anchor, the model spans {} × {} × {} voxels; the maximum volume is {}.</source>
        <translation>连同锚点，模型跨度为 {} × {} × {} 体素；最大体积为 {}。</translation>
    </message>
    <message>
        <source>{} A fingerprint covers all districts, hand edits and heightmaps. Leave it out with --plan-only, or by omitting --voxels.</source>
        <translation>{} 指纹涵盖所有城区、手动编辑和高度图。可使用 --plan-only 或省略 --voxels 来跳过。</translation>
    </message>
    <message>
        <source>{} The default box holds all districts, hand edits and heightmaps. Choose a smaller one with --min X,Y,Z and --size W,H,D.</source>
        <translation>{} 默认范围框包含所有城区、手动编辑和高度图。请用 --min X,Y,Z 和 --size W,H,D 选择较小的范围框。</translation>
    </message>
    <message>
        <source>{} appears not to be a seed. Delete the row, or write it as =&quot;…&quot;.</source>
        <translation>{} 似乎不是种子。请删除该行，或写成 =&quot;…&quot;。</translation>
    </message>
    <message>
        <source>{} appears to be rounded by a spreadsheet. Format the column as text and enter the seed again, or write it as =&quot;…&quot; if it is exact.</source>
        <translation>{} 似乎被电子表格舍入过。请将该列设为文本格式后重新输入种子；若数值准确，请写成 =&quot;…&quot;。</translation>
    </message>
    <message>
        <source>{} could be one seed or several. Remove the separators, or put each seed on a line of its own.</source>
        <translation>{} 可能是一个种子，也可能是多个。请删除分隔符，或每行只写一个种子。</translation>
    </message>
    <message>
        <source>{} had comments, which are not written back. The original is kept as {}.</source>
        <translation>{} 含有注释，注释不会写回。原文件已保留为 {}。</translation>
    </message>
    <message>
        <source>{} is ambiguous: the separator may mark thousands or a fraction. Write the seed without it.</source>
        <translation>{} 有歧义：分隔符可能是千位分隔符，也可能是小数点。请去掉分隔符。</translation>
    </message>
    <message>
        <source>{} is not an integer. To use it as a text seed, write it as =&quot;…&quot;.</source>
        <translation>{} 不是整数。如要用作文本种子，请写成 =&quot;…&quot;。</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{}。</translation>
    </message>
    <message>
        <source>{}: .{} heightmaps are not supported. Convert the file to a 16-bit greyscale PNG, and import that.</source>
        <translation>{}：不支持 .{} 高度图。请将文件转换为 16 位灰度 PNG 后再导入。</translation>
    </message>
    <message>
        <source>{}: the file exists and holds a different document. Add --force to replace it.</source>
        <translation>{}：文件已存在且包含不同的文档。请添加 --force 以替换它。</translation>
    </message>
    <message>
        <source>&quot;kind&quot; defaults to {}, which has no key {}. Specify a kind with that key, such as {}.</source>
        <translation>&quot;kind&quot; 默认为 {}，其中没有键 {}。请指定含有该键的种类，如 {}。</translation>
    </message>
    <message>
        <source>--camera and --look are the same point ({}, {}, {}); the view direction is undefined.</source>
        <translation>--camera 与 --look 是同一个点 ({}, {}, {})；观察方向未定义。</translation>
    </message>
    <message>
        <source>--image: the size is {} × {}; each side must be from 1 to {} pixels.</source>
        <translation>--image：尺寸为 {} × {}；每边必须为 1 到 {} 像素。</translation>
    </message>
    <message>
        <source>--seeds or --seeds-from is required, as in --seeds 1..1000.</source>
        <translation>必须指定 --seeds 或 --seeds-from，如 --seeds 1..1000。</translation>
    </message>
    <message>
        <source>--viewpoint: the world has no viewpoint named {}.{}</source>
        <translation>--viewpoint：世界中没有名为 {} 的视点。{}</translation>
    </message>
    <message>
        <source>/review/seeds/{}: the merged notes on {} are {} bytes long; the maximum is {}.</source>
        <translation>/review/seeds/{}：关于 {} 的备注合并后长 {} 字节；上限为 {}。</translation>
    </message>
    <message>
        <source>/terrain/nodes: the compiled graph exceeds the maximum of {} operations or the maximum depth of {}. Use fewer nodes or districts.</source>
        <translation>/terrain/nodes：编译后的节点图超过了 {} 个运算的上限或最大深度 {}。请减少节点或城区。</translation>
    </message>
    <message>
        <source>The heightmap node has no image.</source>
        <translation>高度图节点没有图片。</translation>
    </message>
    <message>
        <source>a box of {} × {} × {} is too large: the maximum chunk-aligned volume is {} voxels.</source>
        <translation>{} × {} × {} 的范围框太大：按区块对齐后的体积上限为 {} 个体素。</translation>
    </message>
    <message>
        <source>a comma in a number is ambiguous. Write 1000 or 0.5.</source>
        <translation>数字中的逗号有歧义。请写成 1000 或 0.5。</translation>
    </message>
    <message>
        <source>a comma separates seeds, so write the upper bound of {} without one.</source>
        <translation>逗号用于分隔种子，因此 {} 的上限请不要带逗号。</translation>
    </message>
    <message>
        <source>a model&apos;s size is {} × {} × {}; each side must be from 0 to 2048.</source>
        <translation>某个模型的大小为 {} × {} × {}；每边必须为 0 到 2048。</translation>
    </message>
    <message>
        <source>a preset is read-only. Specify an output document with -o.</source>
        <translation>预设是只读的。请用 -o 指定输出文档。</translation>
    </message>
    <message>
        <source>a terrain source or structure callback cannot sample terrain or generate chunks: World is not reentrant.</source>
        <translation>地形源或结构的回调不能采样地形或生成区块：World 不可重入。</translation>
    </message>
    <message>
        <source>an earlier entry already has the chunk {}, {}, {}.</source>
        <translation>前面已有条目使用区块 {}, {}, {}。</translation>
    </message>
    <message>
        <source>decal {} or decalFace {} is out of range; the maximums are {} and {}.</source>
        <translation>decal {} 或 decalFace {} 超出范围；上限分别为 {} 和 {}。</translation>
    </message>
    <message>
        <source>expected a metric, a comparison operator and a number, as in gates &gt;= 4. In a shell, put it in quotes.</source>
        <translation>应为指标、比较运算符和数字，如 gates &gt;= 4。在 shell 中请加引号。</translation>
    </message>
    <message>
        <source>its directory cannot be created</source>
        <translation>无法创建其目录</translation>
    </message>
    <message>
        <source>no seed is starred, so --seeds or --seeds-from is required, as in --seeds 1,2,3.</source>
        <translation>没有加星的种子，因此必须指定 --seeds 或 --seeds-from，如 --seeds 1,2,3。</translation>
    </message>
    <message>
        <source>terrain node {} ({}) depends on Y, but is connected to an input that must be independent of Y.</source>
        <translation>地形节点 {}（{}）依赖于 Y，却连接到必须与 Y 无关的输入。</translation>
    </message>
    <message>
        <source>the JSON pointer {} is {} bytes long; the maximum is {}.</source>
        <translation>JSON 指针 {} 长 {} 字节；上限为 {}。</translation>
    </message>
    <message>
        <source>the biome {} has {} zones; the maximum is {}.</source>
        <translation>生物群系 {} 有 {} 个气候区；上限为 {}。</translation>
    </message>
    <message>
        <source>the box extends from ({}, {}, {}) to ({}, {}, {}); it must lie within {} voxels of the origin.</source>
        <translation>范围框从 ({}, {}, {}) 到 ({}, {}, {})；它必须位于距原点 {} 个体素以内。</translation>
    </message>
    <message>
        <source>the box is too large: it has {} columns and at least {} bytes of block data; the maximum for a .schem file is {} columns and 2 GiB.</source>
        <translation>范围框太大：它有 {} 列和至少 {} 字节的方块数据；.schem 文件的上限为 {} 列和 2 GiB。</translation>
    </message>
    <message>
        <source>the box is too large: it is {} m wide and {} m tall; the maximums are {} m and {} m.</source>
        <translation>范围框太大：宽 {} m、高 {} m；上限分别为 {} m 和 {} m。</translation>
    </message>
    <message>
        <source>the box is {} × {} × {} voxels; the maximum side length of a captured model is {}.</source>
        <translation>范围框为 {} × {} × {} 体素；捕获模型的最大边长为 {}。</translation>
    </message>
    <message>
        <source>the box size is {} × {} × {}; each side must be at least 1 voxel.</source>
        <translation>范围框大小为 {} × {} × {}；每边至少要有 1 个体素。</translation>
    </message>
    <message>
        <source>the chunk has {} distinct edits; the maximum is {}.</source>
        <translation>该区块有 {} 种不同的编辑；上限为 {}。</translation>
    </message>
    <message>
        <source>the compressed models have at least {} cells in total; the maximum is {}.</source>
        <translation>压缩模型的单元总数至少为 {}；上限为 {}。</translation>
    </message>
    <message>
        <source>the district center, including its plan edit, is at {}, {}; the maximum distance from the origin is {} m per axis.</source>
        <translation>计入规划编辑后，城区中心位于 {}, {}；每个轴上距原点最多 {} m。</translation>
    </message>
    <message>
        <source>the document would have {} plan edits and {} strokes; the maximums are {} and {}.</source>
        <translation>文档将有 {} 项规划编辑和 {} 道笔画；上限分别为 {} 和 {}。</translation>
    </message>
    <message>
        <source>the edits total {} points and {:.1f} km of strokes; the maximums are {} points and {} km.</source>
        <translation>编辑合计 {} 个点、{:.1f} km 笔画；上限分别为 {} 个点和 {} km。</translation>
    </message>
    <message>
        <source>the file has no visible voxels.</source>
        <translation>文件中没有可见的体素。</translation>
    </message>
    <message>
        <source>the file is truncated or corrupt at byte {}.</source>
        <translation>文件在第 {} 字节处被截断或已损坏。</translation>
    </message>
    <message>
        <source>the graph would have {} nodes; the maximum is {}.</source>
        <translation>节点图将有 {} 个节点；上限为 {}。</translation>
    </message>
    <message>
        <source>the heightmap data is corrupt or does not have {} × {} samples.</source>
        <translation>高度图数据已损坏，或不是 {} × {} 个高度值。</translation>
    </message>
    <message>
        <source>the heightmaps total {0} pixels and {1} encoded bytes; the maximums are {2} × {2} pixels and {3} MiB.</source>
        <translation>高度图合计 {0} 像素，编码后 {1} 字节；上限分别为 {2} × {2} 像素和 {3} MiB。</translation>
    </message>
    <message>
        <source>the layer has a voxel at x = {}, z = {}; the maximum side length is {} voxels.</source>
        <translation>该层在 x = {}、z = {} 处有体素；最大边长为 {} 个体素。</translation>
    </message>
    <message>
        <source>the list already has an entry of kind {}; the maximum is 1.</source>
        <translation>列表中已有种类为 {} 的条目；上限为 1。</translation>
    </message>
    <message>
        <source>the model has {} distinct voxel values; the maximum is {}.</source>
        <translation>模型有 {} 种不同的体素值；上限为 {}。</translation>
    </message>
    <message>
        <source>the model layers total {} bytes; the maximum is {} MiB.</source>
        <translation>模型的层数据合计 {} 字节；上限为 {} MiB。</translation>
    </message>
    <message>
        <source>the model would be {} × {} × {} voxels; the maximum side length is {} and the maximum volume is {} million voxels.</source>
        <translation>模型将为 {} × {} × {} 体素；最大边长为 {}，最大体积为 {} 百万体素。</translation>
    </message>
    <message>
        <source>the model {} extends more than {} voxels from its anchor, the maximum for a tree. It can only be a prop.</source>
        <translation>模型 {} 距其锚点超过 {} 个体素（树木的上限），只能作为道具。</translation>
    </message>
    <message>
        <source>the models total {} symbols; the maximum is {}.</source>
        <translation>模型合计 {} 个符号；上限为 {}。</translation>
    </message>
    <message>
        <source>the name &quot;air&quot; is reserved for empty voxels.</source>
        <translation>名称 &quot;air&quot; 保留给空体素。</translation>
    </message>
    <message>
        <source>the node name {} contains a colon, which is reserved as the output name separator.</source>
        <translation>节点名称 {} 含有冒号，而冒号保留用作输出名称的分隔符。</translation>
    </message>
    <message>
        <source>the pasted text is not a valid node graph: {}</source>
        <translation>粘贴的文本不是有效的节点图：{}</translation>
    </message>
    <message>
        <source>the plan requires this element, so it can be moved but not deleted.</source>
        <translation>规划需要此元素，因此只能移动，不能删除。</translation>
    </message>
    <message>
        <source>the run {} has the edit index {}, which must be less than the chunk&apos;s edit count, {}.</source>
        <translation>游程 {} 的编辑索引为 {}，必须小于该区块的编辑数 {}。</translation>
    </message>
    <message>
        <source>the scene graph has a cycle, or exceeds the maximum of {} levels or {} node instances.</source>
        <translation>场景图含有循环，或超过 {} 层或 {} 个节点实例的上限。</translation>
    </message>
    <message>
        <source>the scene graph has a translation of {}; the maximum magnitude is {}.</source>
        <translation>场景图中的平移量为 {}；绝对值上限为 {}。</translation>
    </message>
    <message>
        <source>the scene graph has the invalid rotation code {}.</source>
        <translation>场景图含有无效的旋转代码 {}。</translation>
    </message>
    <message>
        <source>the scene graph references model {}, which does not exist.</source>
        <translation>场景图引用了不存在的模型 {}。</translation>
    </message>
    <message>
        <source>the scene graph references node {}, which does not exist.</source>
        <translation>场景图引用了不存在的节点 {}。</translation>
    </message>
    <message>
        <source>the scene size is at least {} bytes; the maximum for a .glb file is 4 GiB. Hollow it, or export a smaller box.</source>
        <translation>场景大小至少为 {} 字节；.glb 文件的上限为 4 GiB。请掏空地下，或导出更小的范围框。</translation>
    </message>
    <message>
        <source>the score is undefined: the document has no criterion with a weight greater than 0.</source>
        <translation>得分未定义：文档没有权重大于 0 的标准。</translation>
    </message>
    <message>
        <source>the seed list size is at least {} bytes; the maximum is {} MiB.</source>
        <translation>种子列表大小至少为 {} 字节；上限为 {} MiB。</translation>
    </message>
    <message>
        <source>the seed {} is not an exactly representable integer and may have been rounded. Put the seed in quotes.</source>
        <translation>种子 {} 不是可精确表示的整数，可能已被舍入。请给种子加上引号。</translation>
    </message>
    <message>
        <source>the stack&apos;s chunk count is {}; the valid range is 1 to {}.</source>
        <translation>区块堆叠的区块数为 {}；有效范围为 1 到 {}。</translation>
    </message>
    <message>
        <source>the symbol {} is reserved or already defined.</source>
        <translation>符号 {} 是保留符号或已被定义。</translation>
    </message>
    <message>
        <source>the total district area is {} m²; the maximum is {} m².</source>
        <translation>城区总面积为 {} m²；上限为 {} m²。</translation>
    </message>
    <message>
        <source>the total zone count is {}; the maximum is {}.</source>
        <translation>气候区总数为 {}；上限为 {}。</translation>
    </message>
    <message>
        <source>the upper bound of the range is less than its lower bound.</source>
        <translation>范围的上限小于下限。</translation>
    </message>
    <message>
        <source>the value is a scalar, so it has no key {}.</source>
        <translation>该值是标量，因此没有键 {}。</translation>
    </message>
    <message>
        <source>the voxel edits total {} chunks, {} entries and {} bytes of runs; the maximums are {} chunks, {} entries and {} MiB.</source>
        <translation>体素编辑合计 {} 个区块、{} 个条目和 {} 字节游程数据；上限分别为 {} 个区块、{} 个条目和 {} MiB。</translation>
    </message>
    <message>
        <source>the world has more than {} distinct combinations of material, shape and tint.</source>
        <translation>世界中材质、形状和着色的不同组合超过了 {} 种。</translation>
    </message>
    <message>
        <source>this element requires a district, and the plan has none. Add a district first.</source>
        <translation>此元素需要城区，而规划中没有城区。请先添加城区。</translation>
    </message>
    <message>
        <source>this world has no {}: that input is not connected on any Climate Map that feeds its terminals.</source>
        <translation>此世界没有 {}：连接到终端的“气候图”均未连接该输入。</translation>
    </message>
    <message>
        <source>this {} edit changes the same element as the entry at index {}. Delete one of them.</source>
        <translation>此 {} 编辑与索引 {} 处的条目更改了同一元素。请删除其中一项。</translation>
    </message>
    <message>
        <source>{} depends on its own output through a cycle of nodes.</source>
        <translation>{} 经由节点循环依赖于自身的输出。</translation>
    </message>
    <message>
        <source>{} does not apply to {}.</source>
        <translation>{} 不适用于{}。</translation>
    </message>
    <message>
        <source>{} is a fraction from 0 to 1. Did you mean {}%?</source>
        <translation>{} 是 0 到 1 的比例。是指 {}% 吗？</translation>
    </message>
    <message>
        <source>{} is ambiguous. Write a range as 1..100, or put a text seed in double quotes.</source>
        <translation>{} 有歧义。范围请写成 1..100，文本种子请加双引号。</translation>
    </message>
    <message>
        <source>{} is not a fraction, so the unit % is invalid.</source>
        <translation>{} 不是比例，因此单位 % 无效。</translation>
    </message>
    <message>
        <source>{} is not an ascending integer range, such as 1..100.</source>
        <translation>{} 不是递增的整数范围，如 1..100。</translation>
    </message>
    <message>
        <source>{} outputs {}, which the input {} does not accept.</source>
        <translation>{} 输出{}，而输入“{}”不接受该类型。</translation>
    </message>
    <message>
        <source>{} requires a connection.</source>
        <translation>“{}”需要连接。</translation>
    </message>
    <message>
        <source>{} varies with Y, but {} must be independent of Y.</source>
        <translation>{} 随 Y 变化，而“{}”必须与 Y 无关。</translation>
    </message>
    <message>
        <source>{}: the file size is {} bytes; the maximum is {} MiB.</source>
        <translation>{}：文件大小为 {} 字节；上限为 {} MiB。</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Work&amp;space</source>
        <translation>工作区(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;peat Export</source>
        <translation>重复导出(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>世界(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>新种子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>重新生成(&amp;R)</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>设置(&amp;T)</translation>
    </message>
    <message>
        <source>&lt;b&gt;3D view, orbiting&lt;/b&gt;&lt;br&gt;Drag to circle, right-drag to pan, and scroll to zoom. Double-click a place to circle it.&lt;p&gt;&lt;b&gt;3D view, flying&lt;/b&gt;&lt;br&gt;Drag to look around. W, A, S and D move, E rises, Q sinks, and Shift hurries.&lt;p&gt;&lt;b&gt;3D view, walking&lt;/b&gt;&lt;br&gt;The same, and Space jumps or swims.&lt;p&gt;&lt;b&gt;Voxel tools&lt;/b&gt;&lt;br&gt;The keys 1 to 6 choose one. It takes the left button, so right-drag to turn and middle-drag to pan.&lt;p&gt;&lt;b&gt;Plan&lt;/b&gt;&lt;br&gt;Drag to pan, and scroll to zoom. Double-click a place to see it in 3D. In the Plan workspace the left button edits, so right-drag to pan, and right-click for what can be done.&lt;p&gt;&lt;b&gt;Climate chart&lt;/b&gt;&lt;br&gt;Drag a zone or its edges, with Shift to stop it snapping. Ctrl+drag draws one, the arrow keys nudge it, and Delete removes it.&lt;p&gt;&lt;b&gt;Terrain graph&lt;/b&gt;&lt;br&gt;Drag from port to port to wire them, or off an input to unwire it. Space or a right click adds a node. Right-drag to pan, and scroll to zoom.&lt;p&gt;&lt;b&gt;Gallery of seeds&lt;/b&gt;&lt;br&gt;S stars, X rejects and A adopts. Enter shows up to four side by side.</source>
        <translation>&lt;b&gt;3D 视图：环绕&lt;/b&gt;&lt;br&gt;拖动以环绕，右键拖动以平移，滚动以缩放。双击某处可绕它旋转。&lt;p&gt;&lt;b&gt;3D 视图：飞行&lt;/b&gt;&lt;br&gt;拖动以环顾。W、A、S、D 移动，E 上升，Q 下降，Shift 加速。&lt;p&gt;&lt;b&gt;3D 视图：步行&lt;/b&gt;&lt;br&gt;同上，空格键跳跃或游泳。&lt;p&gt;&lt;b&gt;体素工具&lt;/b&gt;&lt;br&gt;用 1 到 6 键选择。工具占用左键，请用右键拖动转向、中键拖动平移。&lt;p&gt;&lt;b&gt;规划图&lt;/b&gt;&lt;br&gt;拖动以平移，滚动以缩放。双击某处可在 3D 中查看。在“规划”工作区中左键用于编辑，请用右键拖动平移，右击查看可用操作。&lt;p&gt;&lt;b&gt;气候图表&lt;/b&gt;&lt;br&gt;拖动气候区或其边缘，按住 Shift 可取消吸附。Ctrl+拖动绘制新区，方向键微调，Delete 删除。&lt;p&gt;&lt;b&gt;地形节点图&lt;/b&gt;&lt;br&gt;在端口之间拖动以连线，从输入端拖开以断开。空格键或右击添加节点。右键拖动平移，滚动缩放。&lt;p&gt;&lt;b&gt;种子图库&lt;/b&gt;&lt;br&gt;S 加星，X 否决，A 采用。Enter 可并排显示最多四个。</translation>
    </message>
    <message>
        <source>Voxplan %1 designs voxel worlds.
It is free software, under the MIT licence.
Its German and Chinese are model-translated.</source>
        <translation>Voxplan %1 用于设计体素世界。
它是采用 MIT 许可证的自由软件。
德文和中文由模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作说明(&amp;C)</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作说明</translation>
    </message>
    <message>
        <source>&amp;About Voxplan</source>
        <translation>关于 Voxplan(&amp;A)</translation>
    </message>
    <message>
        <source>About Voxplan</source>
        <translation>关于 Voxplan</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>保存截图(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>环绕(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fly</source>
        <translation>飞行(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>步行(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Focus on &amp;Selection</source>
        <translation>聚焦所选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视(&amp;T)</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>正交(&amp;G)</translation>
    </message>
    <message>
        <source>Occl&amp;usion Culling</source>
        <translation>遮挡剔除(&amp;U)</translation>
    </message>
    <message>
        <source>Change Occlusion Culling</source>
        <translation>更改遮挡剔除</translation>
    </message>
    <message>
        <source>Leave out the chunks that no open space leads the eye to</source>
        <translation>略去视线无法经开放空间到达的区块</translation>
    </message>
    <message>
        <source>Free&amp;ze Culling Camera</source>
        <translation>冻结剔除相机(&amp;Z)</translation>
    </message>
    <message>
        <source>Then move away, to see what it hides: red is occluded, and blue is outside its view</source>
        <translation>然后移开，查看它隐藏了什么：红色为被遮挡，蓝色在其视野之外</translation>
    </message>
    <message>
        <source>Culling Stat&amp;istics</source>
        <translation>剔除统计(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;mooth Edges</source>
        <translation>平滑边缘(&amp;M)</translation>
    </message>
    <message>
        <source>Voxel &amp;Distance</source>
        <translation>体素距离(&amp;D)</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The screenshot was not saved.</source>
        <translation>截图未保存。</translation>
    </message>
    <message>
        <source>&amp;Viewpoints</source>
        <translation>视点(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save Viewpoint…</source>
        <translation>保存视点(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Viewpoint</source>
        <translation>保存视点</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>The viewpoint was not saved.</source>
        <translation>视点未保存。</translation>
    </message>
</context>
<context>
    <name>ClimateChart</name>
    <message>
        <source>Altitude</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空缺</translation>
    </message>
</context>
<context>
    <name>CullingPanel</name>
    <message>
        <source>Chunks in the last frames. The line is the time that culling took.</source>
        <translation>最近几帧的区块数。折线是剔除所用的时间。</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>Describer</name>
    <message>
        <source>the biome&apos;s top</source>
        <translation>生物群系的表层</translation>
    </message>
    <message>
        <source>the biome&apos;s shore</source>
        <translation>生物群系的岸边</translation>
    </message>
    <message>
        <source>the biome&apos;s lake bed</source>
        <translation>生物群系的湖床</translation>
    </message>
    <message>
        <source>water up to its level</source>
        <translation>水位以下的水</translation>
    </message>
    <message>
        <source>the biome&apos;s dirt</source>
        <translation>生物群系的泥土</translation>
    </message>
    <message>
        <source>the biome&apos;s additional underground %1</source>
        <translation>生物群系的附加地下材质 %1</translation>
    </message>
    <message>
        <source>geological layer %1</source>
        <translation>地质层 %1</translation>
    </message>
    <message>
        <source>a vein of the biome&apos;s ore</source>
        <translation>生物群系的矿脉</translation>
    </message>
    <message>
        <source>the biome&apos;s vegetation</source>
        <translation>生物群系的植被</translation>
    </message>
    <message>
        <source>the model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>placed by hand</source>
        <translation>手动放置</translation>
    </message>
    <message>
        <source>%1, tinted %2 by hand</source>
        <translation>%1，手动着色为 %2</translation>
    </message>
    <message>
        <source>%1, tinted %2</source>
        <translation>%1，着色为 %2</translation>
    </message>
    <message>
        <source>%1, zone %2</source>
        <translation>%1，气候区 %2</translation>
    </message>
</context>
<context>
    <name>DifferenceMap</name>
    <message>
        <source>Another biome</source>
        <translation>不同的生物群系</translation>
    </message>
    <message>
        <source>The same biome</source>
        <translation>相同的生物群系</translation>
    </message>
    <message>
        <source>%1 is %2 m higher</source>
        <translation>%1 高出 %2 m</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等高</translation>
    </message>
    <message>
        <source>Built only in %1</source>
        <translation>仅 %1 有建筑</translation>
    </message>
    <message>
        <source>Street only in %1</source>
        <translation>仅 %1 有街道</translation>
    </message>
    <message>
        <source>Built in both</source>
        <translation>两者都有建筑</translation>
    </message>
    <message>
        <source>Street in both</source>
        <translation>两者都有街道</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
</context>
<context>
    <name>GraphEditor</name>
    <message>
        <source>Terminals</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Showing the last good one</source>
        <translation>正在显示上一个有效结果</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Drag a point, click to add one, or right-click to remove one.</source>
        <translation>拖动控制点；单击添加，右击删除。</translation>
    </message>
    <message>
        <source>out: %L1 to %L2</source>
        <translation>出：%L1 到 %L2</translation>
    </message>
    <message>
        <source>in: %L1 to %L2</source>
        <translation>入：%L1 到 %L2</translation>
    </message>
    <message>
        <source>The share of chunks that get each ore</source>
        <translation>获得各种矿石的区块比例</translation>
    </message>
    <message>
        <source>%L1% of chunks get an ore</source>
        <translation>%L1% 的区块含有矿石</translation>
    </message>
    <message>
        <source>Plan Preview</source>
        <translation>规划预览</translation>
    </message>
    <message>
        <source>The underground by altitude</source>
        <translation>各海拔的地下构成</translation>
    </message>
    <message>
        <source>each biome&apos;s dirt</source>
        <translation>各生物群系的泥土</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%L1% from %2 m to %3 m is %4. The dashed line is sea level.</source>
        <translation>%2 m 到 %3 m 之间有 %L1% 是 %4。虚线为海平面。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置为 %1</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>范围：%1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>调整%1顺序</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
    <message>
        <source>voxels placed by hand</source>
        <translation>手动放置的体素</translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation>重置为</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>(not wired)</source>
        <translation>（未连接）</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>未更改。%1</translation>
    </message>
</context>
<context>
    <name>PlanView</name>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Pole</source>
        <translation>电线杆</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>路口</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>城门</translation>
    </message>
    <message>
        <source>Wall corner</source>
        <translation>城墙拐角</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Frontline</source>
        <translation>前线</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>老城</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>城墙</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Highway</source>
        <translation>公路</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>街区</translation>
    </message>
    <message>
        <source>District</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Raised land</source>
        <translation>抬高的陆地</translation>
    </message>
    <message>
        <source>Lowered land</source>
        <translation>降低的陆地</translation>
    </message>
    <message>
        <source>Flattened land</source>
        <translation>整平的陆地</translation>
    </message>
    <message>
        <source>Painted biome</source>
        <translation>涂绘的生物群系</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Added and locked</source>
        <translation>已添加并锁定</translation>
    </message>
    <message>
        <source>Edited and locked</source>
        <translation>已编辑并锁定</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Re-rolled</source>
        <translation>已重新随机</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
</context>
<context>
    <name>SeedCard</name>
    <message>
        <source>%1 (in use)</source>
        <translation>%1（使用中）</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>调整%1形状</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
</context>
<context>
    <name>VoxelTool</name>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Place Voxels</source>
        <translation>放置体素</translation>
    </message>
    <message>
        <source>Tint Voxels</source>
        <translation>为体素着色</translation>
    </message>
    <message>
        <source>Restore Voxels</source>
        <translation>还原体素</translation>
    </message>
</context>
<context>
    <name>voxplan::AreaPicker</name>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
</context>
<context>
    <name>voxplan::BasicSettingsPanel</name>
    <message>
        <source>District</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the world for Blender, Godot, MagicaVoxel, Minecraft or Luanti</source>
        <translation>为 Blender、Godot、MagicaVoxel、Minecraft 或 Luanti 写出世界</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>voxplan::BiomePage</name>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Where zones overlap, the biome that is higher in this list wins.</source>
        <translation>气候区重叠时，此列表中靠上的生物群系优先。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>voxplan::BiomeWorkspace</name>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
</context>
<context>
    <name>voxplan::BrushBar</name>
    <message>
        <source>&amp;Look</source>
        <translation>查看(&amp;L)</translation>
    </message>
    <message>
        <source>Drag to move the camera, and click to select</source>
        <translation>拖动以移动相机，单击以选择</translation>
    </message>
    <message>
        <source>Pic&amp;k</source>
        <translation>吸取(&amp;K)</translation>
    </message>
    <message>
        <source>Click a voxel to place more like it</source>
        <translation>单击一个体素，以放置更多同样的体素</translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation>挖掘(&amp;D)</translation>
    </message>
    <message>
        <source>Take voxels away</source>
        <translation>移除体素</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>放置(&amp;P)</translation>
    </message>
    <message>
        <source>Add voxels of the chosen material and tint</source>
        <translation>添加所选材质和着色的体素</translation>
    </message>
    <message>
        <source>&amp;Tint</source>
        <translation>着色(&amp;T)</translation>
    </message>
    <message>
        <source>Give voxels the chosen tint</source>
        <translation>为体素应用所选着色</translation>
    </message>
    <message>
        <source>Re&amp;store</source>
        <translation>还原(&amp;S)</translation>
    </message>
    <message>
        <source>Bring back what was generated</source>
        <translation>恢复为生成的结果</translation>
    </message>
    <message>
        <source>Box brush</source>
        <translation>方形笔刷</translation>
    </message>
    <message>
        <source>Sphere brush</source>
        <translation>球形笔刷</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>笔刷大小</translation>
    </message>
    <message>
        <source>The material to place</source>
        <translation>要放置的材质</translation>
    </message>
    <message>
        <source>The tint to place or paint with. White is none.</source>
        <translation>放置或涂绘时的着色。白色表示不着色。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
</context>
<context>
    <name>voxplan::CaptureDialog</name>
    <message>
        <source>Include the ground and its plants</source>
        <translation>包含地面及其植物</translation>
    </message>
    <message>
        <source>Capture a Model</source>
        <translation>捕获模型</translation>
    </message>
    <message>
        <source>To start from a tree or a building, click it in the 3D view first.</source>
        <translation>要从某棵树或某栋建筑开始，请先在 3D 视图中单击它。</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>最低角</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
</context>
<context>
    <name>voxplan::CatalogPage</name>
    <message>
        <source>Rename %1</source>
        <translation>重命名%1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建%1副本</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
</context>
<context>
    <name>voxplan::ClimateChart</name>
    <message>
        <source>Climate chart</source>
        <translation>气候图表</translation>
    </message>
    <message>
        <source>Sampling the climate…</source>
        <translation>正在采样气候…</translation>
    </message>
    <message>
        <source>There is no climate to show until the terrain graph&apos;s fault is mended.</source>
        <translation>修复地形节点图的错误之前，没有可显示的气候。</translation>
    </message>
    <message>
        <source>Zones have no bearing on this world. In Terrain, wire a Climate Map to the World node.</source>
        <translation>气候区对此世界没有作用。请在“地形”中把“气候图”连接到“世界”节点。</translation>
    </message>
    <message>
        <source>Drag Zone</source>
        <translation>拖动气候区</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>绘制气候区</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>删除气候区</translation>
    </message>
    <message>
        <source>Move Zone</source>
        <translation>移动气候区</translation>
    </message>
</context>
<context>
    <name>voxplan::ClimatePanel</name>
    <message>
        <source>The chart&apos;s axes</source>
        <translation>图表的坐标轴</translation>
    </message>
    <message>
        <source>The third axis</source>
        <translation>第三个轴</translation>
    </message>
    <message>
        <source>Ctrl+drag draws a zone. Shift drags without snapping.</source>
        <translation>Ctrl+拖动绘制气候区。按住 Shift 拖动时不吸附。</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>横轴%1，纵轴%2</translation>
    </message>
    <message>
        <source>This world has no temperature.</source>
        <translation>此世界没有温度。</translation>
    </message>
</context>
<context>
    <name>voxplan::ComparePanel</name>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Settings That Differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>On the &amp;Starred Seeds (%1)…</source>
        <translation>已加星的种子（%1）(&amp;S)…</translation>
    </message>
    <message>
        <source>On the &amp;Worlds Side by Side (%1)…</source>
        <translation>并排的世界（%1）(&amp;W)…</translation>
    </message>
    <message>
        <source>On the Selected &amp;Cards (%1)…</source>
        <translation>所选卡片（%1）(&amp;C)…</translation>
    </message>
    <message>
        <source>On the &amp;Gallery, as Shown (%1)…</source>
        <translation>当前显示的图库（%1）(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>voxplan::CompareWorkspace</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>A report is still being written. Stop it?</source>
        <translation>报告仍在写入。要停止吗？</translation>
    </message>
</context>
<context>
    <name>voxplan::CriteriaPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this criterion</source>
        <translation>移除此标准</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much it counts in the score</source>
        <translation>它在得分中的分量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（未知）</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1200 or %L2.</source>
        <translation>“%1”不是形如 1200 或 %L2 的数字。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The least that is wanted</source>
        <translation>期望的最小值</translation>
    </message>
    <message>
        <source>The most that is wanted</source>
        <translation>期望的最大值</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>添加标准</translation>
    </message>
    <message>
        <source>Add a range that you want a metric in</source>
        <translation>添加希望某指标落入的范围</translation>
    </message>
    <message>
        <source>Give the ranges that you want. A seed that is within them all scores 100%.</source>
        <translation>请给出期望的范围。全部落在范围内的种子得 100%。</translation>
    </message>
</context>
<context>
    <name>voxplan::CullingPanel</name>
    <message>
        <source>Chunks</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>已加载</translation>
    </message>
    <message>
        <source>Outside the view</source>
        <translation>视野之外</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>已绘制</translation>
    </message>
    <message>
        <source>Sent to the driver</source>
        <translation>发送给驱动</translation>
    </message>
    <message>
        <source>With culling off, this includes what is occluded. Most faces that look away are never sent.</source>
        <translation>关闭剔除时，这包括被遮挡的部分。大多数背向的面从不发送。</translation>
    </message>
    <message>
        <source>Occluded in view: %L1%. Time: %L2 ms.</source>
        <translation>视野内被遮挡：%L1%。用时：%L2 ms。</translation>
    </message>
</context>
<context>
    <name>voxplan::DifferenceList</name>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Choose two worlds.</source>
        <translation>请选择两个世界。</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>设置没有差异。</translation>
    </message>
</context>
<context>
    <name>voxplan::DifferenceView</name>
    <message>
        <source>%L1% of what is in sight differs</source>
        <translation>可见部分有 %L1% 不同</translation>
    </message>
</context>
<context>
    <name>voxplan::Document</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>voxplan::DocumentFiles</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Voxplan worlds (*.voxplan);;All files (*)</source>
        <translation>Voxplan 世界 (*.voxplan);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The world is open, but may not look as it did.</source>
        <translation>世界已打开，但外观可能与之前不同。</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>另一个程序更改了 %1。覆盖保存会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save &amp;Over It</source>
        <translation>覆盖保存(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Voxplan worlds (*.voxplan)</source>
        <translation>Voxplan 世界 (*.voxplan)</translation>
    </message>
    <message>
        <source>The world was not saved. Your work is still here, and Save As can put it somewhere else.</source>
        <translation>世界未保存。您的工作仍在，可用“另存为”保存到别处。</translation>
    </message>
    <message>
        <source>This world has changes that are not saved. Save them first?</source>
        <translation>此世界有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
        <source>world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The world was saved, but comments in the file are not written back.</source>
        <translation>世界已保存，但文件中的注释不会写回。</translation>
    </message>
    <message>
        <source>The original is kept as %1.</source>
        <translation>原文件已保留为 %1。</translation>
    </message>
</context>
<context>
    <name>voxplan::DocumentWatcher</name>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>另一个程序更改了 %1，而您有未保存的更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on the disk. Undo takes that back.</source>
        <translation>%1 在磁盘上已更改，现已重新加载。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>The file has changed, and cannot be reloaded. %1</source>
        <translation>文件已更改，且无法重新加载。%1</translation>
    </message>
</context>
<context>
    <name>voxplan::EditList</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Make what is selected here as it was generated</source>
        <translation>把此处所选内容恢复为生成的结果</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>它%1。</translation>
    </message>
</context>
<context>
    <name>voxplan::ElementPage</name>
    <message>
        <source>Select something on the map or in the 3D view, or add something with the tools beside the map.</source>
        <translation>请在地图或 3D 视图中选择对象，或用地图旁的工具添加对象。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 elements&lt;/b&gt;</source>
        <translation>&lt;b&gt;%1 个元素&lt;/b&gt;</translation>
    </message>
    <message>
        <source>(model)</source>
        <translation>（模型）</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportBoxEditor</name>
    <message>
        <source>Box</source>
        <translation>范围框</translation>
    </message>
    <message>
        <source>The land around the origin</source>
        <translation>原点周围的陆地</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>整个规划</translation>
    </message>
    <message>
        <source>District %1</source>
        <translation>城区 %1</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Drawn or typed</source>
        <translation>绘制或输入</translation>
    </message>
    <message>
        <source>Drag to draw the box, or with Shift to move it. Right-drag pans.</source>
        <translation>拖动以绘制范围框，按住 Shift 可移动它。右键拖动平移。</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>最低角</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size along %1</source>
        <translation>沿 %1 的大小</translation>
    </message>
    <message>
        <source>Lowest %1</source>
        <translation>最小 %1</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>任意程序</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Fo&amp;r</source>
        <translation>用于(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>About %1, with %L2 triangles</source>
        <translation>约 %1，%L2 个三角形</translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation>无法导出：%1</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>导出文件</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>give the file a name.</source>
        <translation>请为文件命名。</translation>
    </message>
    <message>
        <source>there is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 already has %2. Replace what is there?</source>
        <translation>%1 中已有 %2。要替换吗？</translation>
    </message>
    <message>
        <source>%1 Choose a smaller one under Box, or draw it on the map.</source>
        <translation>%1 请在“范围框”中选择较小的范围，或在地图上绘制。</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportOptions</name>
    <message>
        <source> units to a voxel</source>
        <translation> 单位/体素</translation>
    </message>
    <message>
        <source>The middle, keeping altitudes</source>
        <translation>中心，保留海拔</translation>
    </message>
    <message>
        <source>The middle, at street level</source>
        <translation>中心，位于街道高度</translation>
    </message>
    <message>
        <source>The box&apos;s lowest corner</source>
        <translation>范围框的最低角</translation>
    </message>
    <message>
        <source>The world&apos;s own</source>
        <translation>世界自身的原点</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>比例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Origin</source>
        <translation>原点(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hollow out the underground</source>
        <translation>掏空地下(&amp;H)</translation>
    </message>
    <message>
        <source>Keeps a crust of 4 m, and whatever was dug by hand. Caves go.</source>
        <translation>保留 4 m 厚的地壳和所有手动挖掘之处。洞穴会被去掉。</translation>
    </message>
    <message>
        <source>Add &amp;collision meshes</source>
        <translation>添加碰撞网格(&amp;C)</translation>
    </message>
    <message>
        <source>They are ramped over stairs, and named so that Godot makes bodies of them.</source>
        <translation>它们在楼梯处为斜坡，并按 Godot 可生成物理体的方式命名。</translation>
    </message>
    <message>
        <source>Leave faces &amp;unmerged</source>
        <translation>不合并面(&amp;U)</translation>
    </message>
    <message>
        <source>Each voxel&apos;s face is then a quad of its own.</source>
        <translation>每个体素面都将是单独的四边形。</translation>
    </message>
    <message>
        <source>&amp;Double the resolution</source>
        <translation>分辨率加倍(&amp;D)</translation>
    </message>
    <message>
        <source>Keeps half-voxels, in a file eight times as large.</source>
        <translation>保留半体素，文件大小为八倍。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>城墙</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Power lines</source>
        <translation>电线</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
</context>
<context>
    <name>voxplan::Exporter</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Exported %1, and %2 more.</source>
        <translation>已导出 %1 及另外 %2 个文件。</translation>
    </message>
</context>
<context>
    <name>voxplan::GalleryPage</name>
    <message>
        <source>The metric that the cards show, and are sorted by</source>
        <translation>卡片显示并据以排序的指标</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>卡片的顺序</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>按列表顺序</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>从低到高</translation>
    </message>
    <message>
        <source>Which seeds are shown</source>
        <translation>显示哪些种子</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>未否决</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星</translation>
    </message>
    <message>
        <source>gates &gt;= 4 and water = 2%..10%</source>
        <translation>gates &gt;= 4 and water = 2%..10%</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Ranges such as 1..5000, or a pasted list</source>
        <translation>范围（如 1..5000）或粘贴的列表</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Conditions on the metrics, joined with “and”</source>
        <translation>对指标的条件，用“and”连接</translation>
    </message>
    <message>
        <source>What the cards show</source>
        <translation>卡片显示的内容</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>规划图</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Oblique renders</source>
        <translation>斜视渲染图</translation>
    </message>
    <message>
        <source>Some starred seeds are not in this search. Search for those instead.</source>
        <translation>有些已加星的种子不在此次搜索中。改为搜索它们。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>加星</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>否决</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>S stars, X rejects. Ctrl+click up to four, then Enter.</source>
        <translation>S 加星，X 否决。Ctrl+单击最多四个，再按 Enter。</translation>
    </message>
    <message>
        <source>Cannot search: %1</source>
        <translation>无法搜索：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>%L1 found in %L2 seeds</source>
        <translation>在 %L2 个种子中找到 %L1 个</translation>
    </message>
    <message>
        <source>The gallery is full: %L1 found in %L2 of %L3 seeds</source>
        <translation>图库已满：在 %L2 / %L3 个种子中找到 %L1 个</translation>
    </message>
    <message>
        <source>%L1 found in %L2 of %L3 seeds</source>
        <translation>在 %L2 / %L3 个种子中找到 %L1 个</translation>
    </message>
    <message>
        <source>%1 (slow)</source>
        <translation>%1（较慢）</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>显示全部 %L1 个</translation>
    </message>
</context>
<context>
    <name>voxplan::GalleryView</name>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>voxplan::GraphPanel</name>
    <message>
        <source>This world&apos;s land comes from the classic generator&apos;s sliders.
Converted, it makes the very same voxels, and every step can be rewired.
A simple graph makes other land, from a dozen nodes.</source>
        <translation>此世界的陆地来自经典生成器的滑块。
转换后生成的体素完全相同，且每一步都可重新连线。
简单节点图用十几个节点生成另一种陆地。</translation>
    </message>
    <message>
        <source>Convert to Graph</source>
        <translation>转换为节点图</translation>
    </message>
    <message>
        <source>Start a Simple Graph</source>
        <translation>新建简单节点图</translation>
    </message>
</context>
<context>
    <name>voxplan::GraphView</name>
    <message>
        <source>Terrain graph</source>
        <translation>地形节点图</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Lay Out Graph</source>
        <translation>排列节点图</translation>
    </message>
    <message>
        <source>Duplicate Nodes</source>
        <translation>创建节点副本</translation>
    </message>
    <message>
        <source>Paste Nodes</source>
        <translation>粘贴节点</translation>
    </message>
    <message>
        <source>Add Node…</source>
        <translation>添加节点…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Wire Nodes</source>
        <translation>连接节点</translation>
    </message>
    <message>
        <source>This wire carries %1, and the input takes %2.</source>
        <translation>此连线传递的是%1，而该输入需要%2。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>移动节点</translation>
    </message>
</context>
<context>
    <name>voxplan::HeightmapForm</name>
    <message>
        <source>Cannot import: %1</source>
        <translation>无法导入：%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Byte &amp;order</source>
        <translation>字节序(&amp;O)</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>小端序</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>大端序</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>采样值(&amp;S)</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Alpha channel</source>
        <translation>Alpha 通道</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Wi&amp;dth in pixels</source>
        <translation>宽度（像素）(&amp;D)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 像素。</translation>
    </message>
    <message>
        <source>Heightmap Format</source>
        <translation>高度图格式</translation>
    </message>
</context>
<context>
    <name>voxplan::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open It Instead</source>
        <translation>改为打开它(&amp;O)</translation>
    </message>
    <message>
        <source>A prop, to place on the plan</source>
        <translation>道具，用于放在规划图上</translation>
    </message>
    <message>
        <source>A tree of %1</source>
        <translation>%1 的树</translation>
    </message>
    <message>
        <source>Exact, with new materials where needed</source>
        <translation>精确，必要时新建材质</translation>
    </message>
    <message>
        <source>The nearest of this world&apos;s materials</source>
        <translation>此世界中最接近的材质</translation>
    </message>
    <message>
        <source>&amp;Use it as</source>
        <translation>用作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>The biomes to take, with their materials and models:</source>
        <translation>要导入的生物群系（连同其材质和模型）：</translation>
    </message>
</context>
<context>
    <name>voxplan::Importer</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Models, heightmaps and worlds (%1)</source>
        <translation>模型、高度图和世界 (%1)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The file was not imported.</source>
        <translation>文件未导入。</translation>
    </message>
</context>
<context>
    <name>voxplan::LayerList</name>
    <message>
        <source>Your edits</source>
        <translation>您的编辑</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>Frontline</source>
        <translation>前线</translation>
    </message>
    <message>
        <source>Wall, towers and gates</source>
        <translation>城墙、塔楼和城门</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Props and trees</source>
        <translation>道具和树木</translation>
    </message>
    <message>
        <source>Poles and cables</source>
        <translation>电线杆和电缆</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Streets and bridges</source>
        <translation>街道和桥梁</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>公路</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>老城</translation>
    </message>
    <message>
        <source>Blocks and lots</source>
        <translation>街区和地块</translation>
    </message>
    <message>
        <source>Land strokes</source>
        <translation>陆地笔画</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>What is on a locked layer cannot be selected</source>
        <translation>已锁定图层上的对象无法选择</translation>
    </message>
</context>
<context>
    <name>voxplan::LayerWorkspace</name>
    <message>
        <source>Layers</source>
        <comment>of rock</comment>
        <translation>地层</translation>
    </message>
    <message>
        <source>Geological layers</source>
        <translation>地质层</translation>
    </message>
</context>
<context>
    <name>voxplan::MainWindow</name>
    <message>
        <source>The voxels were not changed.</source>
        <translation>体素未更改。</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>无法完成该操作。</translation>
    </message>
    <message>
        <source>In the 3D view, drag to circle, right-drag to pan and scroll to zoom. Choose Fly or Walk, and W, A, S and D move you. F1 opens the manual.</source>
        <translation>在 3D 视图中，拖动可环绕，右键拖动可平移，滚动可缩放。选择“飞行”或“步行”后，用 W、A、S、D 移动。按 F1 打开手册。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>The world cannot be generated.</source>
        <translation>无法生成世界。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>An export is still being written. Stop it and quit?</source>
        <translation>导出仍在写入。要停止并退出吗？</translation>
    </message>
</context>
<context>
    <name>voxplan::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>目录(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>在手册中查找</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>voxplan::MaterialPage</name>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Add one of the materials that come with Voxplan</source>
        <translation>添加一种 Voxplan 自带的材质</translation>
    </message>
</context>
<context>
    <name>voxplan::MaterialWorkspace</name>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
</context>
<context>
    <name>voxplan::MeasureTool</name>
    <message>
        <source>Straight: %L1 m, %L2 m in height</source>
        <translation>直线：%L1 m，高差 %L2 m</translation>
    </message>
    <message>
        <source>Walks and sight are followed up to %L1 m.</source>
        <translation>步行和视线最多追踪 %L1 m。</translation>
    </message>
    <message>
        <source>On foot: no dry way was found</source>
        <translation>步行：未找到不涉水的路线</translation>
    </message>
    <message>
        <source>On foot: %L1 m</source>
        <translation>步行：%L1 m</translation>
    </message>
    <message>
        <source>Sight: blocked after %L1 m</source>
        <translation>视线：%L1 m 后被遮挡</translation>
    </message>
    <message>
        <source>Sight: clear</source>
        <translation>视线：畅通</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>voxplan::MetricsPanel</name>
    <message>
        <source>With voxels</source>
        <translation>包含体素</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Also count ores, triangles and occluded chunks, here and in reports. It takes longer.</source>
        <translation>在此处和报告中同时统计矿石、三角形和被遮挡的区块。耗时更长。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>▲ highest   ▼ lowest</source>
        <translation>▲ 最高   ▼ 最低</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Point at a metric for its name and definition</source>
        <translation>指向某个指标可查看其名称和定义</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelEditor</name>
    <message>
        <source>Move Anchor</source>
        <translation>移动锚点</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelEditorBar</name>
    <message>
        <source>Mirror X</source>
        <translation>X 镜像</translation>
    </message>
    <message>
        <source>Repeat each stroke east and west of the anchor</source>
        <translation>在锚点东西两侧重复每一笔</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>Z 镜像</translation>
    </message>
    <message>
        <source>Repeat each stroke north and south of the anchor</source>
        <translation>在锚点南北两侧重复每一笔</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Then click the voxel that should stand just above the ground</source>
        <translation>然后单击应紧贴地面之上的体素</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Add a recipe that grows many different trees</source>
        <translation>添加可长出许多不同树木的配方</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>Build a tree or a prop voxel by voxel</source>
        <translation>逐个体素搭建树木或道具</translation>
    </message>
    <message>
        <source>Capture…</source>
        <translation>捕获…</translation>
    </message>
    <message>
        <source>Make a model of a box of the world</source>
        <translation>把世界中的一个范围框做成模型</translation>
    </message>
    <message>
        <source>Back to the World</source>
        <translation>返回世界</translation>
    </message>
    <message>
        <source>Copy as Voxels and Edit</source>
        <translation>复制为体素并编辑</translation>
    </message>
    <message>
        <source>Edit in the Constructor</source>
        <translation>在构造器中编辑</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>捕获 %1</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelWorkspace</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>voxplan::NewDialog</name>
    <message>
        <source>New World</source>
        <translation>新建世界</translation>
    </message>
    <message>
        <source>Desert city</source>
        <translation>沙漠之城</translation>
    </message>
    <message>
        <source>A walled city on a river bank, with a front line through it.</source>
        <translation>河岸上有城墙的城市，一条前线从中穿过。</translation>
    </message>
    <message>
        <source>Three cities</source>
        <translation>三座城市</translation>
    </message>
    <message>
        <source>Three districts, and the highways between them.</source>
        <translation>三个城区及其间的公路。</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Seas, forests and mountains, shaped by sliders. It has no city.</source>
        <translation>用滑块塑造的海洋、森林和山脉。没有城市。</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Islands, made by a terrain graph.</source>
        <translation>由地形节点图生成的岛屿。</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Overhangs and deep caves, made by a terrain graph.</source>
        <translation>由地形节点图生成的悬岩和深洞。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
</context>
<context>
    <name>voxplan::NodePage</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Replace the Picture (%1 × %2)…</source>
        <translation>替换图片（%1 × %2）…</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>选择高度图</translation>
    </message>
    <message>
        <source>Change Heightmap</source>
        <translation>更改高度图</translation>
    </message>
    <message>
        <source>Pictures (*.png *.r16 *.raw *.jpg *.jpeg *.bmp)</source>
        <translation>图片 (*.png *.r16 *.raw *.jpg *.jpeg *.bmp)</translation>
    </message>
</context>
<context>
    <name>voxplan::NodeSearch</name>
    <message>
        <source>Search for a node</source>
        <translation>搜索节点</translation>
    </message>
</context>
<context>
    <name>voxplan::NoteEditor</name>
    <message>
        <source>The seed that the note is on</source>
        <translation>备注所属的种子</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes are saved in the document, and go into reports.</source>
        <translation>备注保存在文档中，并会写入报告。</translation>
    </message>
    <message>
        <source>Note on seed</source>
        <translation>种子备注</translation>
    </message>
</context>
<context>
    <name>voxplan::Pane</name>
    <message>
        <source>Star</source>
        <translation>加星</translation>
    </message>
    <message>
        <source>Star this seed</source>
        <translation>为此种子加星</translation>
    </message>
    <message>
        <source>Make this the document&apos;s seed</source>
        <translation>设为文档的种子</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take it out of the comparison</source>
        <translation>从比较中移除</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采用</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanCommands</name>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Remove Wings</source>
        <translation>移除侧翼</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>Shape the Land for It</source>
        <translation>为它塑造陆地</translation>
    </message>
    <message>
        <source>Shape the Land</source>
        <translation>塑造陆地</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>移除此点</translation>
    </message>
    <message>
        <source>Add a Point Here</source>
        <translation>在此添加点</translation>
    </message>
    <message>
        <source>Go There in 3D</source>
        <translation>在 3D 中前往</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanEditor</name>
    <message>
        <source>Not changed: %1</source>
        <translation>未更改：%1</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanToolBars</name>
    <message>
        <source>Edit the Plan</source>
        <translation>编辑规划</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click to select, and drag to move. Right-drag pans.</source>
        <translation>单击选择，拖动移动。右键拖动平移。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Drag from one place to another.</source>
        <translation>从一处拖动到另一处。</translation>
    </message>
    <message>
        <source>District</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>Click, or drag out from its middle.</source>
        <translation>单击，或从中心向外拖动。</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Drag, or click from bend to bend. Esc ends it.</source>
        <translation>拖动，或逐个单击拐点。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>Click, or drag from corner to corner.</source>
        <translation>单击，或从一角拖到对角。</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Click to put the district&apos;s landmark there.</source>
        <translation>单击以把城区的地标放在那里。</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Click, or drag the way that it faces.</source>
        <translation>单击，或朝它面向的方向拖动。</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>电线杆</translation>
    </message>
    <message>
        <source>Click. It is wired to the poles near it.</source>
        <translation>单击。它会与附近的电线杆相连。</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>弹坑</translation>
    </message>
    <message>
        <source>Click, or draw a line.</source>
        <translation>单击，或画一条线。</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Draw its course. It flows to its lower end.</source>
        <translation>画出河道。它会流向较低的一端。</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Draw along its crest.</source>
        <translation>沿脊线绘制。</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>It takes the altitude of where you begin.</source>
        <translation>它采用起点处的海拔。</translation>
    </message>
    <message>
        <source>Paint Biome</source>
        <translation>涂绘生物群系</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>What the land is coloured by</source>
        <translation>陆地的着色依据</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>地势</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>湿度</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>损毁</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snap to streets and to other buildings. Shift stops it during a drag.</source>
        <translation>吸附到街道和其他建筑。拖动时按住 Shift 可暂停吸附。</translation>
    </message>
    <message>
        <source>What to add</source>
        <translation>要添加的对象</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>X %1   Z %2   Ground %3 m</source>
        <translation>X %1   Z %2   地面 %3 m</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanWorkspace</name>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edits (%L1)</source>
        <translation>编辑 (%L1)</translation>
    </message>
</context>
<context>
    <name>voxplan::ProblemList</name>
    <message>
        <source>Quick Fix</source>
        <translation>快速修复</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Problems: the first %1 of %2</source>
        <translation>问题：%2 个中的前 %1 个</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
</context>
<context>
    <name>voxplan::Recovery</name>
    <message>
        <source>Your changes cannot be autosaved, so save them yourself.</source>
        <translation>无法自动保存您的更改，请自行保存。</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Voxplan ended before an untitled world was saved. It was last changed at %1.</source>
        <translation>Voxplan 退出时，一个未命名的世界尚未保存。最后更改于 %1。</translation>
    </message>
    <message>
        <source>Voxplan ended before %1 was saved. It was last changed at %2.</source>
        <translation>Voxplan 退出时，%1 尚未保存。最后更改于 %2。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不(&amp;N)</translation>
    </message>
</context>
<context>
    <name>voxplan::ReportBar</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Write a web page, a contact sheet or a spreadsheet to send to others</source>
        <translation>写出网页、缩略图总览或电子表格，以便发给他人</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop writing the report</source>
        <translation>停止写入报告</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Write a Report</source>
        <translation>写出报告</translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation>%1 种子</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>voxplan::ReviewController</name>
    <message>
        <source>Adopt Seed</source>
        <translation>采用种子</translation>
    </message>
    <message>
        <source>Clear Verdict</source>
        <translation>清除评判</translation>
    </message>
    <message>
        <source>Star Seed</source>
        <translation>为种子加星</translation>
    </message>
    <message>
        <source>Reject Seed</source>
        <translation>否决种子</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>更改备注</translation>
    </message>
    <message>
        <source>Change Criteria</source>
        <translation>更改标准</translation>
    </message>
</context>
<context>
    <name>voxplan::SceneBar</name>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>&amp;Cut Away</source>
        <translation>剖切(&amp;C)</translation>
    </message>
    <message>
        <source>The highest voxels that the cut-away leaves</source>
        <translation>剖切后保留的最高体素</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>更改时刻</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>voxplan::SceneWindow</name>
    <message>
        <source>This display offers no OpenGL 3.3 context.</source>
        <translation>此显示器不提供 OpenGL 3.3 上下文。</translation>
    </message>
    <message>
        <source>This display offers OpenGL %1.%2, and 3.3 is needed.</source>
        <translation>此显示器提供 OpenGL %1.%2，而需要 3.3。</translation>
    </message>
</context>
<context>
    <name>voxplan::SeedBar</name>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>Any number or text. The same seed always gives the same world.</source>
        <translation>任意数字或文本。相同的种子总是生成相同的世界。</translation>
    </message>
    <message>
        <source>Recent and starred seeds</source>
        <translation>最近和已加星的种子</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>New seed (Ctrl+R)</source>
        <translation>新种子 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Keep the land while the seed changes.</source>
        <translation>种子改变时保持陆地不变。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Keep the streets and buildings while the seed changes, as far as the land allows.</source>
        <translation>种子改变时，在陆地允许的范围内保持街道和建筑不变。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>损毁</translation>
    </message>
    <message>
        <source>Keep the front line and the damage while the seed changes.</source>
        <translation>种子改变时保持前线和损毁不变。</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>锁定%1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>解锁%1</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>更改种子</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>voxplan::SideBySideView</name>
    <message>
        <source>How the worlds are laid out</source>
        <translation>各世界的排列方式</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>卷帘</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>What is shown of each</source>
        <translation>每个世界显示的内容</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>The first of the two that are swiped, or whose differences are shown</source>
        <translation>卷帘或差异比较中的第一个</translation>
    </message>
    <message>
        <source>The second of the two</source>
        <translation>两者中的第二个</translation>
    </message>
    <message>
        <source>Document…</source>
        <translation>文档…</translation>
    </message>
    <message>
        <source>Compare with another document</source>
        <translation>与另一个文档比较</translation>
    </message>
    <message>
        <source>Add a seed</source>
        <translation>添加种子</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Compare with a Document</source>
        <translation>与文档比较</translation>
    </message>
    <message>
        <source>Voxplan documents (*.voxplan *.json)</source>
        <translation>Voxplan 文档 (*.voxplan *.json)</translation>
    </message>
    <message>
        <source>Four is the most</source>
        <translation>最多四个</translation>
    </message>
</context>
<context>
    <name>voxplan::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>The memory budget limits the view to %L1 m</source>
        <translation>内存预算将视距限制为 %L1 m</translation>
    </message>
    <message>
        <source>Buildings: %L1</source>
        <translation>建筑：%L1</translation>
    </message>
    <message>
        <source>Camera: %1, %2, %3</source>
        <translation>相机：%1, %2, %3</translation>
    </message>
</context>
<context>
    <name>voxplan::TerrainImportForm</name>
    <message>
        <source>&amp;Black is at</source>
        <translation>黑色海拔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;White is at</source>
        <translation>白色海拔(&amp;W)</translation>
    </message>
    <message>
        <source>A &amp;pixel covers</source>
        <translation>每像素覆盖(&amp;P)</translation>
    </message>
    <message>
        <source> m</source>
        <translation> 米</translation>
    </message>
    <message>
        <source>The ground will be at altitudes %1 to %2 m. The sea is at %3 m.</source>
        <translation>地面海拔将为 %1 到 %2 米。海平面为 %3 米。</translation>
    </message>
</context>
<context>
    <name>voxplan::TerrainWorkspace</name>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
</context>
<context>
    <name>voxplan::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>There is no 3D view. %1

The plan, the settings and exports all still work, and “voxplan render” makes pictures without OpenGL.</source>
        <translation>没有 3D 视图。%1

规划图、设置和导出仍可使用，“voxplan render”无需 OpenGL 即可生成图片。</translation>
    </message>
</context>
<context>
    <name>voxplan::Workspaces</name>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
</context>
<context>
    <name>voxplan::WorldWorkspace</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>voxplan::ZoneStatistics</name>
    <message>
        <source>Biome statistics</source>
        <translation>生物群系统计</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>生物群系</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>被遮盖</translation>
    </message>
    <message>
        <source>In view</source>
        <translation>视野内</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>被遮挡</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Open a row to see which earlier zones hide its own</source>
        <translation>展开一行可查看哪些靠前的气候区遮盖了它</translation>
    </message>
    <message>
        <source>Its share of the %L1 km square around the middle of the world</source>
        <translation>它在世界中心 %L1 km 见方区域中的占比</translation>
    </message>
    <message>
        <source>How much of its most hidden zone goes to earlier zones</source>
        <translation>其被遮盖最多的气候区有多少归了靠前的气候区</translation>
    </message>
    <message>
        <source>Its chunks in the 3D view</source>
        <translation>它在 3D 视图中的区块</translation>
    </message>
    <message>
        <source>The share of those that nothing leads the eye to</source>
        <translation>其中视线无法到达的比例</translation>
    </message>
    <message>
        <source>Of its chunks that are not occluded</source>
        <translation>其未被遮挡区块中的数量</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>%1 of zone %2 is hidden by %3, zone %4</source>
        <translation>气候区 %2 有 %1 被 %3 的气候区 %4 遮盖</translation>
    </message>
    <message>
        <source>Gaps: %1 of the land.</source>
        <translation>空缺：陆地的 %1。</translation>
    </message>
    <message>
        <source>No gaps.</source>
        <translation>没有空缺。</translation>
    </message>
    <message>
        <source>Biomes that never appear: %1.</source>
        <translation>从不出现的生物群系：%1。</translation>
    </message>
    <message>
        <source>Every biome appears.</source>
        <translation>每个生物群系都会出现。</translation>
    </message>
    <message>
        <source>In view: %1 chunks, %2 occluded, %3 triangles left.</source>
        <translation>视野内：%1 个区块，%2 被遮挡，剩余 %3 个三角形。</translation>
    </message>
</context>
</TS>
