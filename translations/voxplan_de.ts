<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source> Did you mean {}?</source>
        <translation> Meinten Sie {}?</translation>
    </message>
    <message>
        <source> The choices are: {}.</source>
        <translation> Zur Wahl stehen: {}.</translation>
    </message>
    <message>
        <source> To empty a voxel, use an edit of the kind &quot;dig&quot;.</source>
        <translation> Um einen Voxel zu leeren, verwenden Sie eine Änderung der Art &quot;dig&quot;.</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> oder .</translation>
    </message>
    <message>
        <source>, and in {} more places</source>
        <translation> und an {} weiteren Stellen</translation>
    </message>
    <message>
        <source>--shard: expected K/N, with K from 1 to N, but found {}.</source>
        <translation>--shard: K/N mit K von 1 bis N erwartet, aber {} gefunden.</translation>
    </message>
    <message>
        <source>.glb, .obj, .vox, .vdb, .schem, .mts, .png or .r16</source>
        <translation>.glb, .obj, .vox, .vdb, .schem, .mts, .png oder .r16</translation>
    </message>
    <message>
        <source>.html, .png or .csv</source>
        <translation>.html, .png oder .csv</translation>
    </message>
    <message>
        <source>.png, .svg or .geojson</source>
        <translation>.png, .svg oder .geojson</translation>
    </message>
    <message>
        <source>.voxplan or .json</source>
        <translation>.voxplan oder .json</translation>
    </message>
    <message>
        <source>/format: this is format {}, from a newer Voxplan. This one reads up to format {}.</source>
        <translation>/format: Dies ist Format {} aus einem neueren Voxplan. Dieses liest bis Format {}.</translation>
    </message>
    <message>
        <source>/review/criteria/{}: its min, {}, is above its max, {}.</source>
        <translation>/review/criteria/{}: Das Minimum {} liegt über dem Maximum {}.</translation>
    </message>
    <message>
        <source>/review/criteria/{}: {} is not a metric that this world can be scored by.</source>
        <translation>/review/criteria/{}: {} ist keine Kennzahl, nach der sich diese Welt bewerten lässt.</translation>
    </message>
    <message>
        <source>/review/seeds/{}: the seed {} is both starred and rejected. Delete one of its entries.</source>
        <translation>/review/seeds/{}: Der Seed {} ist zugleich markiert und abgelehnt. Löschen Sie einen seiner Einträge.</translation>
    </message>
    <message>
        <source>0 under districts&apos; sites and 1 away from them. Far fades over a longer way, to keep mountains off.</source>
        <translation>0 unter den Standorten der Bezirke und 1 abseits davon. Fern blendet über eine längere Strecke über, um Berge fernzuhalten.</translation>
    </message>
    <message>
        <source>1 world</source>
        <translation>1 Welt</translation>
    </message>
    <message>
        <source>16-bit heights, and biome masks</source>
        <translation>16-Bit-Höhen und Biommasken</translation>
    </message>
    <message>
        <source>; needs voxels</source>
        <translation>; braucht Voxel</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>A .voxplan file or a preset to open</source>
        <translation>Eine .voxplan-Datei oder Vorlage, die geöffnet wird</translation>
    </message>
    <message>
        <source>A .voxplan file, or a preset: {}</source>
        <translation>Eine .voxplan-Datei oder eine Vorlage: {}</translation>
    </message>
    <message>
        <source>A building of district {} stands below the water level</source>
        <translation>Ein Gebäude in Bezirk {} steht unter dem Wasserspiegel</translation>
    </message>
    <message>
        <source>A building of district {} stands on a street</source>
        <translation>Ein Gebäude in Bezirk {} steht auf einer Straße</translation>
    </message>
    <message>
        <source>A condition, such as &apos;gates&gt;=4&apos;; repeat it for &quot;and&quot;</source>
        <translation>Eine Bedingung wie &apos;gates&gt;=4&apos;; für „und“ wiederholen</translation>
    </message>
    <message>
        <source>A door in district {} cannot be reached from its market</source>
        <translation>Eine Tür in Bezirk {} ist vom Markt aus nicht erreichbar</translation>
    </message>
    <message>
        <source>A gate of district {} cannot be reached from its market</source>
        <translation>Ein Tor von Bezirk {} ist vom Markt aus nicht erreichbar</translation>
    </message>
    <message>
        <source>A height that sites stay under. With none, coast districts get a shore of their own.</source>
        <translation>Eine Höhe, unter der Standorte bleiben. Ohne sie erhalten Küstenbezirke ein eigenes Ufer.</translation>
    </message>
    <message>
        <source>A minus B.</source>
        <translation>A minus B.</translation>
    </message>
    <message>
        <source>A or B, with a hard edge between.</source>
        <translation>A oder B, mit harter Kante dazwischen.</translation>
    </message>
    <message>
        <source>A over B. Dividing by 0 gives 0.</source>
        <translation>A geteilt durch B. Teilen durch 0 ergibt 0.</translation>
    </message>
    <message>
        <source>A plant is one voxel of this.</source>
        <translation>Eine Pflanze ist ein Voxel hiervon.</translation>
    </message>
    <message>
        <source>A plus B.</source>
        <translation>A plus B.</translation>
    </message>
    <message>
        <source>A power line beside each highway, or leading away from a district that has none.</source>
        <translation>Eine Stromleitung neben jeder Fernstraße, oder von einem Bezirk wegführend, der keine hat.</translation>
    </message>
    <message>
        <source>A render of {}</source>
        <translation>Ein Rendering von {}</translation>
    </message>
    <message>
        <source>A road climbs {:.1f}%, over its budget of {:.1f}%</source>
        <translation>Eine Straße steigt um {:.1f} %, erlaubt sind {:.1f} %</translation>
    </message>
    <message>
        <source>A road lies across the water line</source>
        <translation>Eine Straße liegt quer zur Wasserlinie</translation>
    </message>
    <message>
        <source>A road runs under the water level</source>
        <translation>Eine Straße verläuft unter dem Wasserspiegel</translation>
    </message>
    <message>
        <source>A times B.</source>
        <translation>A mal B.</translation>
    </message>
    <message>
        <source>A value in its range fits fully. The score is the weighted mean of the fits.</source>
        <translation>Ein Wert in seinem Bereich passt ganz. Die Wertung ist das gewichtete Mittel der Passungen.</translation>
    </message>
    <message>
        <source>A wandering shift, for the Warp input of other nodes.</source>
        <translation>Ein wandernder Versatz für den Eingang Verzerrung anderer Knoten.</translation>
    </message>
    <message>
        <source>A {1}-voxel piece of {0} hangs in the air</source>
        <translation>Ein Stück {0} aus {1} Voxeln hängt in der Luft</translation>
    </message>
    <message>
        <source>Above 0 on land and below 0 at sea. It keeps the origin and the districts dry, and gives coast districts their shore.</source>
        <translation>Über 0 an Land, unter 0 auf See. Hält den Ursprung und die Bezirke trocken und gibt Küstenbezirken ihr Ufer.</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Akzente</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Add --help to see the options.</source>
        <translation>Mit --help sehen Sie die Optionen.</translation>
    </message>
    <message>
        <source>Add a model, a heightmap or biomes to a document</source>
        <translation>Einem Dokument ein Modell, eine Höhenkarte oder Biome hinzufügen</translation>
    </message>
    <message>
        <source>Add another document or preset; may be repeated</source>
        <translation>Ein weiteres Dokument oder eine Vorlage hinzufügen; wiederholbar</translation>
    </message>
    <message>
        <source>Add collision meshes to a .glb</source>
        <translation>Einer .glb Kollisionsnetze hinzufügen</translation>
    </message>
    <message>
        <source>Add the metrics that need voxels</source>
        <translation>Die Kennzahlen hinzufügen, die Voxel brauchen</translation>
    </message>
    <message>
        <source>Added the model {}: {} voxels, {} × {} and {} high, with {} new of {} materials.</source>
        <translation>Modell {} hinzugefügt: {} Voxel, {} × {} und {} hoch, mit {} neuen von {} Materialien.</translation>
    </message>
    <message>
        <source>Added {} materials, {} models, and the biomes {}. They come last, so they show where no earlier biome&apos;s zone does.</source>
        <translation>{} Materialien, {} Modelle und die Biome {} hinzugefügt. Sie stehen zuletzt und erscheinen daher, wo keine Zone eines früheren Bioms gilt.</translation>
    </message>
    <message>
        <source>Additional underground</source>
        <translation>Weiterer Untergrund</translation>
    </message>
    <message>
        <source>Alley</source>
        <translation>Gasse</translation>
    </message>
    <message>
        <source>Along that wall, as far as the wall goes.</source>
        <translation>Entlang dieser Wand, so weit sie reicht.</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>An S-curve from 0 to 1.</source>
        <translation>Eine S-Kurve von 0 bis 1.</translation>
    </message>
    <message>
        <source>An input.</source>
        <translation>Ein Eingang.</translation>
    </message>
    <message>
        <source>An unrelated number from 0 to 1 for each column.</source>
        <translation>Eine unabhängige Zahl von 0 bis 1 für jede Säule.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Any word. With the seed it picks the pattern, so nodes with different words are unrelated.</source>
        <translation>Ein beliebiges Wort. Mit dem Seed bestimmt es das Muster; Knoten mit verschiedenen Wörtern sind daher unabhängig.</translation>
    </message>
    <message>
        <source>Apartment blocks</source>
        <translation>Wohnblöcke</translation>
    </message>
    <message>
        <source>As a share of the highest ground. With none, the ground&apos;s own.</source>
        <translation>Als Anteil des höchsten Bodens. Ohne Angabe die des Bodens selbst.</translation>
    </message>
    <message>
        <source>As for moisture. [0, 0] is any temperature.</source>
        <translation>Wie bei der Feuchte. [0, 0] ist jede Temperatur.</translation>
    </message>
    <message>
        <source>At most {} slope or erosion nodes can follow one another.</source>
        <translation>Höchstens {} Neigungs- oder Erosionsknoten können aufeinander folgen.</translation>
    </message>
    <message>
        <source>Avenues</source>
        <translation>Alleen</translation>
    </message>
    <message>
        <source>Avenues that meet a river outside the wall cross it.</source>
        <translation>Alleen, die vor der Mauer auf einen Fluss treffen, überqueren ihn.</translation>
    </message>
    <message>
        <source>Awnings. It is tinted, so keep it pale.</source>
        <translation>Markisen. Wird getönt, sollte also hell sein.</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Ausgewogenheit</translation>
    </message>
    <message>
        <source>Band thickness</source>
        <translation>Banddicke</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Bare rock slope</source>
        <translation>Neigung für Fels</translation>
    </message>
    <message>
        <source>Beach height</source>
        <translation>Strandhöhe</translation>
    </message>
    <message>
        <source>Beams, poles, crates and stalls.</source>
        <translation>Balken, Masten, Kisten und Stände.</translation>
    </message>
    <message>
        <source>Bends its outlines.</source>
        <translation>Verbiegt die Umrisse.</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Biome A or biome B, by a number at the ground.</source>
        <translation>Biom A oder Biom B, je nach einer Zahl am Boden.</translation>
    </message>
    <message>
        <source>Biome blend</source>
        <translation>Biomübergang</translation>
    </message>
    <message>
        <source>Biome mixing</source>
        <translation>Biommischung</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Biomes of another world</source>
        <translation>Biome einer anderen Welt</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Bring it into reach</source>
        <translation>Erreichbar machen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>Building mix</source>
        <translation>Gebäudemix</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Burnt and broken.</source>
        <translation>Ausgebrannt und zerstört.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Cameras to come back to.</source>
        <translation>Kameras, zu denen man zurückkehren kann.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Segeltuch</translation>
    </message>
    <message>
        <source>Cast a ray through each pixel, to count false culls</source>
        <translation>Durch jedes Pixel einen Strahl werfen, um falsch Ausgelassenes zu zählen</translation>
    </message>
    <message>
        <source>Cave Carver</source>
        <translation>Höhlengräber</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>Kavernen</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>Caves of your own: it also carves where this is not above 0.</source>
        <translation>Eigene Höhlen: Es wird auch gegraben, wo dies nicht über 0 liegt.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Cells around scattered points: the metres to the nearest point, to the cell&apos;s edge, and a number from 0 to 1 for each cell.</source>
        <translation>Zellen um verstreute Punkte: die Meter zum nächsten Punkt, zum Zellrand und eine Zahl von 0 bis 1 je Zelle.</translation>
    </message>
    <message>
        <source>Cellular</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change a setting; may be repeated</source>
        <translation>Eine Einstellung ändern; wiederholbar</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Kontrollposten</translation>
    </message>
    <message>
        <source>Civic halls</source>
        <translation>Stadthallen</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Climate Map</source>
        <translation>Klimakarte</translation>
    </message>
    <message>
        <source>Climate variety</source>
        <translation>Klimavielfalt</translation>
    </message>
    <message>
        <source>Clockwise along the front wall. A door that would be blocked moves to where it is not.</source>
        <translation>Im Uhrzeigersinn entlang der Vorderwand. Eine versperrte Tür rückt an eine freie Stelle.</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Stoff</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Columns to a pixel. Default: 1</source>
        <translation>Säulen je Pixel. Standard: 1</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>Containers, tanks and sheds. It is tinted, so keep it pale.</source>
        <translation>Container, Tanks und Schuppen. Wird getönt, sollte also hell sein.</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Kontinente</translation>
    </message>
    <message>
        <source>Count the chunks that occlusion culling hides from a camera</source>
        <translation>Die Chunks zählen, die das Verdeckungs-Culling vor einer Kamera verbirgt</translation>
    </message>
    <message>
        <source>Courtyard houses</source>
        <translation>Hofhäuser</translation>
    </message>
    <message>
        <source>Cover density</source>
        <translation>Deckungsdichte</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Criteria and scores</source>
        <translation>Kriterien und Wertungen</translation>
    </message>
    <message>
        <source>Crookedness</source>
        <translation>Verwinkelung</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Cuts branching gullies down the slopes of a height.</source>
        <translation>Schneidet verzweigte Rinnen in die Hänge einer Höhe.</translation>
    </message>
    <message>
        <source>Cuts slopes into steps.</source>
        <translation>Schneidet Hänge in Stufen.</translation>
    </message>
    <message>
        <source>Cuts valleys and winding rivers at sea level. Bank is the metres from the water, up to 200.</source>
        <translation>Schneidet Täler und gewundene Flüsse auf Meereshöhe. Ufer sind die Meter bis zum Wasser, höchstens 200.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Decides its paving, its pavements and what lines it.</source>
        <translation>Bestimmt Belag, Gehwege und was sie säumt.</translation>
    </message>
    <message>
        <source>Decks, parapets and piers.</source>
        <translation>Fahrbahnplatten, Brüstungen und Pfeiler.</translation>
    </message>
    <message>
        <source>Deepest ground</source>
        <translation>Tiefster Boden</translation>
    </message>
    <message>
        <source>Default: every core</source>
        <translation>Standard: alle Kerne</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete its edits</source>
        <translation>Seine Änderungen löschen</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Detail generators</source>
        <translation>Detailgeneratoren</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Dirt that an edit lays bare is drawn like the top, and is still dirt.</source>
        <translation>Durch eine Änderung freigelegte Erde wird wie die Deckschicht gezeichnet und bleibt Erde.</translation>
    </message>
    <message>
        <source>Disable district bridges</source>
        <translation>Keine Bezirksbrücken</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>District Sites</source>
        <translation>Bezirksstandorte</translation>
    </message>
    <message>
        <source>District {} is not there, and one edit is kept for it.</source>
        <translation>Bezirk {} gibt es nicht, und eine Änderung wird für ihn aufbewahrt.</translation>
    </message>
    <message>
        <source>District {} is not there, and {} edits are kept for it.</source>
        <translation>Bezirk {} gibt es nicht, und {} Änderungen werden für ihn aufbewahrt.</translation>
    </message>
    <message>
        <source>Districts {} and {} are too far apart for a highway</source>
        <translation>Die Bezirke {} und {} liegen für eine Fernstraße zu weit auseinander</translation>
    </message>
    <message>
        <source>Districts {} and {} overlap</source>
        <translation>Die Bezirke {} und {} überlappen sich</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Domain Warp</source>
        <translation>Raumverzerrung</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Domes and spires.</source>
        <translation>Kuppeln und Turmspitzen.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Double a .vox file&apos;s resolution, to keep half-voxels</source>
        <translation>Die Auflösung einer .vox-Datei verdoppeln, um Halbvoxel zu erhalten</translation>
    </message>
    <message>
        <source>Draw one property of the land</source>
        <translation>Eine Eigenschaft des Landes zeichnen</translation>
    </message>
    <message>
        <source>Draw the plan, or write it as data</source>
        <translation>Den Plan zeichnen oder als Daten schreiben</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Each building gets one of these colours for its shutters and awnings.</source>
        <translation>Jedes Gebäude erhält eine dieser Farben für Fensterläden und Markisen.</translation>
    </message>
    <message>
        <source>Each building gets one of these finishes.</source>
        <translation>Jedes Gebäude erhält eine dieser Oberflächen.</translation>
    </message>
    <message>
        <source>Each chunk rolls once between 0 and 1, and gets the first ore whose range holds the roll. Stack the ranges end to end.</source>
        <translation>Jeder Chunk würfelt einmal zwischen 0 und 1 und erhält das erste Erz, dessen Bereich den Wurf enthält. Reihen Sie die Bereiche lückenlos aneinander.</translation>
    </message>
    <message>
        <source>Each number gives it other lots and buildings. 0 is as generated.</source>
        <translation>Jede Zahl ergibt andere Parzellen und Gebäude. 0 ist wie erzeugt.</translation>
    </message>
    <message>
        <source>Each octave&apos;s strength against the one before.</source>
        <translation>Die Stärke jeder Oktave gegenüber der vorigen.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>Erosion</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Fades from A to B.</source>
        <translation>Blendet von A nach B über.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Find the seeds whose metrics meet some conditions</source>
        <translation>Die Seeds finden, deren Kennzahlen Bedingungen erfüllen</translation>
    </message>
    <message>
        <source>Finds the biome whose zone holds the climate at the ground.</source>
        <translation>Findet das Biom, dessen Zone das Klima am Boden enthält.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Brände</translation>
    </message>
    <message>
        <source>Fittings</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>Flames and lamps.</source>
        <translation>Flammen und Lampen.</translation>
    </message>
    <message>
        <source>Flat terraces, or steep gables.</source>
        <translation>Flache Terrassen oder steile Giebel.</translation>
    </message>
    <message>
        <source>Flattening</source>
        <translation>Abflachung</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Fußboden</translation>
    </message>
    <message>
        <source>Floor {} of a {} in district {} cannot be reached on foot</source>
        <translation>Stockwerk {} ({}) in Bezirk {} ist zu Fuß nicht erreichbar</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Stockwerke</translation>
    </message>
    <message>
        <source>Floors indoors.</source>
        <translation>Fußböden im Inneren.</translation>
    </message>
    <message>
        <source>Follows a line that you draw.</source>
        <translation>Folgt einer Linie, die Sie zeichnen.</translation>
    </message>
    <message>
        <source>Follows the front</source>
        <translation>Folgt der Front</translation>
    </message>
    <message>
        <source>Foundation</source>
        <translation>Fundament</translation>
    </message>
    <message>
        <source>Fountains and pools.</source>
        <translation>Brunnen und Becken.</translation>
    </message>
    <message>
        <source>Frames and barriers.</source>
        <translation>Skelettbauten und Sperren.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>Von 0 bis 1.</translation>
    </message>
    <message>
        <source>From 0 to 1. With none, zones ignore temperature.</source>
        <translation>Von 0 bis 1. Ohne Angabe ignorieren Zonen die Temperatur.</translation>
    </message>
    <message>
        <source>From and To must differ.</source>
        <translation>Von und Bis müssen sich unterscheiden.</translation>
    </message>
    <message>
        <source>From building line to building line.</source>
        <translation>Von Baulinie zu Baulinie.</translation>
    </message>
    <message>
        <source>From edge to edge.</source>
        <translation>Von Rand zu Rand.</translation>
    </message>
    <message>
        <source>From its middle to its banks.</source>
        <translation>Von der Mitte bis zu den Ufern.</translation>
    </message>
    <message>
        <source>From its middle to its walls.</source>
        <translation>Von der Mitte bis zu den Wänden.</translation>
    </message>
    <message>
        <source>From its middle to where it ends.</source>
        <translation>Von der Mitte bis zum Ende.</translation>
    </message>
    <message>
        <source>From the first value up to the second, which is included only if it is 1.</source>
        <translation>Vom ersten Wert bis zum zweiten, der nur dazugehört, wenn er 1 ist.</translation>
    </message>
    <message>
        <source>From the first value up to, but not including, the second. [0, 0] is any altitude.</source>
        <translation>Vom ersten Wert bis ausschließlich zum zweiten. [0, 0] ist jede Höhenlage.</translation>
    </message>
    <message>
        <source>From the lowest to the highest natural ground in the area.</source>
        <translation>Vom tiefsten bis zum höchsten natürlichen Boden im Gebiet.</translation>
    </message>
    <message>
        <source>From the shortest tree to the tallest.</source>
        <translation>Vom niedrigsten bis zum höchsten Baum.</translation>
    </message>
    <message>
        <source>From untouched to a ruin.</source>
        <translation>Von unversehrt bis zur Ruine.</translation>
    </message>
    <message>
        <source>Front width</source>
        <translation>Frontbreite</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Gardens</source>
        <translation>Gärten</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Gathers the same number of trees into groves with clearings between.</source>
        <translation>Sammelt gleich viele Bäume zu Hainen mit Lichtungen dazwischen.</translation>
    </message>
    <message>
        <source>Generate a box, and count and fingerprint its voxels</source>
        <translation>Einen Quader erzeugen, seine Voxel zählen und ihren Fingerabdruck nehmen</translation>
    </message>
    <message>
        <source>Geological layers</source>
        <translation>Gesteinsschichten</translation>
    </message>
    <message>
        <source>Give a model the document&apos;s materials, and add none</source>
        <translation>Einem Modell die Materialien des Dokuments geben und keine hinzufügen</translation>
    </message>
    <message>
        <source>Give at most this many</source>
        <translation>Höchstens so viele ausgeben</translation>
    </message>
    <message>
        <source>Give each voxel&apos;s face a quad of its own</source>
        <translation>Jeder Voxelfläche ein eigenes Viereck geben</translation>
    </message>
    <message>
        <source>Give it a zone</source>
        <translation>Eine Zone anlegen</translation>
    </message>
    <message>
        <source>Give it to {}</source>
        <translation>An {} vergeben</translation>
    </message>
    <message>
        <source>Give the highest of this metric first</source>
        <translation>Die höchsten Werte dieser Kennzahl zuerst ausgeben</translation>
    </message>
    <message>
        <source>Give the lowest first</source>
        <translation>Die niedrigsten zuerst ausgeben</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Graffiti</source>
        <translation>Graffiti</translation>
    </message>
    <message>
        <source>Ground steeper than this, as rise over run, loses its top, soil and plants.</source>
        <translation>Boden, der steiler ist (Anstieg je Strecke), verliert Deckschicht, Erde und Pflanzen.</translation>
    </message>
    <message>
        <source>Guard posts beside the roads into each district.</source>
        <translation>Wachposten an den Straßen in jeden Bezirk.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Height Gradient</source>
        <translation>Höhenverlauf</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Heights from a picture. Past its edges they stay as at the edge.</source>
        <translation>Höhen aus einem Bild. Jenseits seiner Ränder bleiben sie wie am Rand.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Highest ground</source>
        <translation>Höchster Boden</translation>
    </message>
    <message>
        <source>Highway length</source>
        <translation>Fernstraßenlänge</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Hollows dry tunnels and caverns out of a density.</source>
        <translation>Höhlt trockene Tunnel und Kavernen aus einer Dichte aus.</translation>
    </message>
    <message>
        <source>How common and how high hills are. The rest is plain.</source>
        <translation>Wie häufig und wie hoch Hügel sind. Der Rest ist Ebene.</translation>
    </message>
    <message>
        <source>How common lakes are in the lowland.</source>
        <translation>Wie häufig Seen im Tiefland sind.</translation>
    </message>
    <message>
        <source>How common outcrops are.</source>
        <translation>Wie häufig Felsen sind.</translation>
    </message>
    <message>
        <source>How common patches of dry brush are.</source>
        <translation>Wie häufig trockenes Gestrüpp ist.</translation>
    </message>
    <message>
        <source>How common pools with trees around them are.</source>
        <translation>Wie häufig von Bäumen umstandene Teiche sind.</translation>
    </message>
    <message>
        <source>How common the walls of old farms are.</source>
        <translation>Wie häufig die Mauern alter Höfe sind.</translation>
    </message>
    <message>
        <source>How common they are against the usual, on the lots that suit them. Plain houses take the rest.</source>
        <translation>Wie häufig sie auf passenden Parzellen im Vergleich zum Üblichen sind. Den Rest nehmen einfache Häuser ein.</translation>
    </message>
    <message>
        <source>How common wrecked vehicles are. Most lie beside roads.</source>
        <translation>Wie häufig Fahrzeugwracks sind. Die meisten liegen an Straßen.</translation>
    </message>
    <message>
        <source>How deep the gullies of steep slopes are.</source>
        <translation>Wie tief die Rinnen steiler Hänge sind.</translation>
    </message>
    <message>
        <source>How deep the gullies on slopes are.</source>
        <translation>Wie tief die Rinnen an Hängen sind.</translation>
    </message>
    <message>
        <source>How far below the ground it may lie, both ends included.</source>
        <translation>Wie tief unter dem Boden es liegen kann, beide Enden eingeschlossen.</translation>
    </message>
    <message>
        <source>How far east, in metres.</source>
        <translation>Wie weit im Osten, in Metern.</translation>
    </message>
    <message>
        <source>How far it is quite level.</source>
        <translation>Wie weit es ganz eben ist.</translation>
    </message>
    <message>
        <source>How far it spreads from the districts and highways, or from the origin if there are none.</source>
        <translation>Wie weit es sich von Bezirken und Fernstraßen aus erstreckt, oder vom Ursprung, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>How far it stands out.</source>
        <translation>Wie weit es vorsteht.</translation>
    </message>
    <message>
        <source>How far moisture and temperature stray from their averages.</source>
        <translation>Wie weit Feuchte und Temperatur von ihrem Mittel abweichen.</translation>
    </message>
    <message>
        <source>How far south, in metres.</source>
        <translation>Wie weit im Süden, in Metern.</translation>
    </message>
    <message>
        <source>How far the crown reaches from the trunk.</source>
        <translation>Wie weit die Krone vom Stamm aus reicht.</translation>
    </message>
    <message>
        <source>How far the points stray from a grid.</source>
        <translation>Wie weit die Punkte von einem Raster abweichen.</translation>
    </message>
    <message>
        <source>How far towards B.</source>
        <translation>Wie weit in Richtung B.</translation>
    </message>
    <message>
        <source>How hard the fighting has been.</source>
        <translation>Wie hart gekämpft wurde.</translation>
    </message>
    <message>
        <source>How it grows. Each tree is a little different.</source>
        <translation>Wie er wächst. Jeder Baum ist ein wenig anders.</translation>
    </message>
    <message>
        <source>How large and how common caverns are. At 0 there are none.</source>
        <translation>Wie groß und wie häufig Kavernen sind. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>How large each vein is.</source>
        <translation>Wie groß jede Ader ist.</translation>
    </message>
    <message>
        <source>How light passes it and how it is drawn.</source>
        <translation>Wie Licht hindurchgeht und wie es gezeichnet wird.</translation>
    </message>
    <message>
        <source>How many craters a given amount of damage leaves.</source>
        <translation>Wie viele Krater ein bestimmter Schaden hinterlässt.</translation>
    </message>
    <message>
        <source>How many main streets lead from the old town to a gate. The seed picks a number in this range; a small wall takes fewer.</source>
        <translation>Wie viele Hauptstraßen von der Altstadt zu einem Tor führen. Der Seed wählt eine Zahl aus diesem Bereich; eine kleine Mauer fasst weniger.</translation>
    </message>
    <message>
        <source>How many times flatter than wide its features are.</source>
        <translation>Wie viel flacher als breit die Formen sind.</translation>
    </message>
    <message>
        <source>How many trees stand in yards and along avenues.</source>
        <translation>Wie viele Bäume in Höfen und an Alleen stehen.</translation>
    </message>
    <message>
        <source>How many vehicles, stalls, barricades and odds and ends there are.</source>
        <translation>Wie viele Fahrzeuge, Stände, Barrikaden und Kleinigkeiten es gibt.</translation>
    </message>
    <message>
        <source>How many veins a chunk with this ore gets.</source>
        <translation>Wie viele Adern ein Chunk mit diesem Erz erhält.</translation>
    </message>
    <message>
        <source>How many voxels of height, from sea level up, are shore. Ground that touches water always is.</source>
        <translation>Wie viele Voxel ab Meereshöhe Ufer sind. Boden, der Wasser berührt, ist es immer.</translation>
    </message>
    <message>
        <source>How many walls carry a painted mark.</source>
        <translation>Wie viele Wände ein gemaltes Zeichen tragen.</translation>
    </message>
    <message>
        <source>How much along the front still burns and smokes.</source>
        <translation>Wie viel entlang der Front noch brennt und raucht.</translation>
    </message>
    <message>
        <source>How much it adds along its middle.</source>
        <translation>Wie viel entlang der Mitte hinzukommt.</translation>
    </message>
    <message>
        <source>How much it takes away along its middle.</source>
        <translation>Wie viel entlang der Mitte abgetragen wird.</translation>
    </message>
    <message>
        <source>How much of the hot, dry land has dunes.</source>
        <translation>Wie viel des heißen, trockenen Landes Dünen hat.</translation>
    </message>
    <message>
        <source>How much of the hot, dry land has mesas.</source>
        <translation>Wie viel des heißen, trockenen Landes Tafelberge hat.</translation>
    </message>
    <message>
        <source>How much of the land has mountain ranges.</source>
        <translation>Wie viel des Landes Gebirge hat.</translation>
    </message>
    <message>
        <source>How much of the newer quarters is left open between buildings.</source>
        <translation>Wie viel der neueren Viertel zwischen den Gebäuden frei bleibt.</translation>
    </message>
    <message>
        <source>How much of what is open to the sky lies under snow.</source>
        <translation>Wie viel unter freiem Himmel von Schnee bedeckt ist.</translation>
    </message>
    <message>
        <source>How much plain dirt lies under the top before the underground begins.</source>
        <translation>Wie viel einfache Erde unter der Deckschicht liegt, bevor der Untergrund beginnt.</translation>
    </message>
    <message>
        <source>How much streets and alleys wander.</source>
        <translation>Wie sehr sich Straßen und Gassen winden.</translation>
    </message>
    <message>
        <source>How steep a height is, as rise over run.</source>
        <translation>Wie steil eine Höhe ist, als Anstieg je Strecke.</translation>
    </message>
    <message>
        <source>How the land is shaped for it. A terrain graph does this in its District Sites node. Moving or resizing it on the map leaves the land as it is.</source>
        <translation>Wie das Land dafür geformt wird. Ein Geländegraph tut dies im Knoten Bezirksstandorte. Verschieben oder Skalieren auf der Karte lässt das Land, wie es ist.</translation>
    </message>
    <message>
        <source>How the world is looked at.</source>
        <translation>Wie die Welt betrachtet wird.</translation>
    </message>
    <message>
        <source>How well the world meets the criteria, by their weights.</source>
        <translation>Wie gut die Welt die Kriterien nach ihren Gewichten erfüllt.</translation>
    </message>
    <message>
        <source>How wide and how common tunnels and caverns are.</source>
        <translation>Wie weit und wie häufig Tunnel und Kavernen sind.</translation>
    </message>
    <message>
        <source>How wide tunnels are. At 0 there are none.</source>
        <translation>Wie weit Tunnel sind. Bei 0 gibt es keine.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Is compared with the threshold.</source>
        <translation>Wird mit der Schwelle verglichen.</translation>
    </message>
    <message>
        <source>Is then added.</source>
        <translation>Wird danach addiert.</translation>
    </message>
    <message>
        <source>It gives no less.</source>
        <translation>Weniger ergibt es nicht.</translation>
    </message>
    <message>
        <source>It gives no more.</source>
        <translation>Mehr ergibt es nicht.</translation>
    </message>
    <message>
        <source>It has no more than the main wing.</source>
        <translation>Nicht mehr als der Hauptflügel.</translation>
    </message>
    <message>
        <source>It passes every check of the plan.</source>
        <translation>Sie besteht jede Prüfung des Plans.</translation>
    </message>
    <message>
        <source>It passes every check.</source>
        <translation>Sie besteht jede Prüfung.</translation>
    </message>
    <message>
        <source>It stops short of the wall, and leaves room for the market.</source>
        <translation>Sie endet vor der Mauer und lässt Platz für den Markt.</translation>
    </message>
    <message>
        <source>Its colour on the biome map. The voxels do not use it.</source>
        <translation>Seine Farbe auf der Biomkarte. Die Voxel verwenden sie nicht.</translation>
    </message>
    <message>
        <source>Its damage comes from the frontline, wherever either is moved.</source>
        <translation>Sein Schaden ergibt sich aus der Front, wohin auch immer eines von beiden verschoben wird.</translation>
    </message>
    <message>
        <source>Its middle, as X and Z.</source>
        <translation>Die Mitte, als X und Z.</translation>
    </message>
    <message>
        <source>Its middle, as X and Z. A move on the map is added to this.</source>
        <translation>Die Mitte, als X und Z. Eine Verschiebung auf der Karte kommt hinzu.</translation>
    </message>
    <message>
        <source>Its middle, as X and Z. The land stays as it is.</source>
        <translation>Die Mitte, als X und Z. Das Land bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Its weight against the other finishes.</source>
        <translation>Ihr Gewicht gegenüber den anderen Oberflächen.</translation>
    </message>
    <message>
        <source>Its weight against the other layers at the same altitude.</source>
        <translation>Ihr Gewicht gegenüber den anderen Schichten in derselben Höhenlage.</translation>
    </message>
    <message>
        <source>Its weight against the others in the list.</source>
        <translation>Das Gewicht gegenüber den anderen in der Liste.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Jitters each column&apos;s climate by up to this much, so that neighbouring biomes interleave.</source>
        <translation>Streut das Klima jeder Säule um höchstens so viel, damit benachbarte Biome ineinandergreifen.</translation>
    </message>
    <message>
        <source>Jitters each column&apos;s climate by up to this much, so that neighbouring biomes interleave. At 0 their borders are hard.</source>
        <translation>Streut das Klima jeder Säule um höchstens so viel, damit benachbarte Biome ineinandergreifen. Bei 0 sind ihre Grenzen hart.</translation>
    </message>
    <message>
        <source>Joined by straight lines, and level beyond the ends.</source>
        <translation>Durch Geraden verbunden und jenseits der Enden waagerecht.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Lake bed</source>
        <translation>Seegrund</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Seen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>Layers of detail, each twice as fine as the last.</source>
        <translation>Detailstufen, jede doppelt so fein wie die vorige.</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Leave out of a page the renders, fingerprints and checks of voxels</source>
        <translation>Renderings, Fingerabdrücke und Voxelprüfungen auf einer Seite weglassen</translation>
    </message>
    <message>
        <source>Leave out the checks that need voxels</source>
        <translation>Die Prüfungen weglassen, die Voxel brauchen</translation>
    </message>
    <message>
        <source>Leave out these layers</source>
        <translation>Diese Ebenen weglassen</translation>
    </message>
    <message>
        <source>Leave out what is deep underground</source>
        <translation>Weglassen, was tief unter der Erde liegt</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>Leaves out the chunks that no open space leads the eye to. The picture stays the same.</source>
        <translation>Lässt die Chunks aus, zu denen kein offener Raum den Blick führt. Das Bild bleibt gleich.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>List the metrics that a world&apos;s seeds can be searched by</source>
        <translation>Die Kennzahlen auflisten, nach denen sich die Seeds einer Welt durchsuchen lassen</translation>
    </message>
    <message>
        <source>List what is wrong with the plan and its voxels</source>
        <translation>Auflisten, was am Plan und seinen Voxeln nicht stimmt</translation>
    </message>
    <message>
        <source>Longest sight line</source>
        <translation>Längste Sichtlinie</translation>
    </message>
    <message>
        <source>Look from one of the world&apos;s saved viewpoints</source>
        <translation>Von einem gespeicherten Blickpunkt der Welt aus schauen</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Lower parts against its walls, one to a wall.</source>
        <translation>Niedrigere Teile an den Wänden, einer je Wand.</translation>
    </message>
    <message>
        <source>Luanti node</source>
        <translation>Luanti-Block</translation>
    </message>
    <message>
        <source>Luanti schematic</source>
        <translation>Luanti-Schematic</translation>
    </message>
    <message>
        <source>MagicaVoxel model</source>
        <translation>MagicaVoxel-Modell</translation>
    </message>
    <message>
        <source>MagicaVoxel scene</source>
        <translation>MagicaVoxel-Szene</translation>
    </message>
    <message>
        <source>Map colour</source>
        <translation>Kartenfarbe</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Mathematik</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Tafelberge</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Minecraft block</source>
        <translation>Minecraft-Block</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Feuchte</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Most floors</source>
        <translation>Max. Stockwerke</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Multiplies it.</source>
        <translation>Multipliziert es.</translation>
    </message>
    <message>
        <source>Multiplies the input.</source>
        <translation>Multipliziert den Eingang.</translation>
    </message>
    <message>
        <source>Multiplies the material&apos;s colour.</source>
        <translation>Multipliziert die Farbe des Materials.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Natural rivers</source>
        <translation>Natürliche Flüsse</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>No land rises above this altitude. Mountains are scaled to fit under it.</source>
        <translation>Kein Land ragt über diese Höhe. Gebirge werden so skaliert, dass sie darunter passen.</translation>
    </message>
    <message>
        <source>No land sinks further than this under sea level.</source>
        <translation>Kein Land sinkt tiefer unter den Meeresspiegel.</translation>
    </message>
    <message>
        <source>No zone holds {}, so {} of the land falls to the nearest biome, mostly {}.</source>
        <translation>Keine Zone enthält {}, daher fallen {} des Landes an das nächste Biom, meist {}.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Noise 2D</source>
        <translation>Rauschen 2D</translation>
    </message>
    <message>
        <source>Noise 3D</source>
        <translation>Rauschen 3D</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>Oasen</translation>
    </message>
    <message>
        <source>Oasis ground</source>
        <translation>Oasenboden</translation>
    </message>
    <message>
        <source>Oasis plant</source>
        <translation>Oasenpflanze</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Occlusion culling</source>
        <translation>Verdeckungs-Culling</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>Of the ground that it leaves.</source>
        <translation>Des Bodens, den es hinterlässt.</translation>
    </message>
    <message>
        <source>Of the main wing. Stairs need one side of 8 m.</source>
        <translation>Des Hauptflügels. Treppen brauchen eine Seite von 8 m.</translation>
    </message>
    <message>
        <source>Of the main wing: from front to back, and from side to side.</source>
        <translation>Des Hauptflügels: von vorn nach hinten und von Seite zu Seite.</translation>
    </message>
    <message>
        <source>Of the water in its middle.</source>
        <translation>Des Wassers in der Mitte.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>Altstadt</translation>
    </message>
    <message>
        <source>One biome everywhere.</source>
        <translation>Überall ein Biom.</translation>
    </message>
    <message>
        <source>One character, other than a space or a full stop.</source>
        <translation>Ein Zeichen, aber kein Leerzeichen und kein Punkt.</translation>
    </message>
    <message>
        <source>One of the document&apos;s models, which then stands there instead.</source>
        <translation>Eines der Modelle des Dokuments, das dann stattdessen dort steht.</translation>
    </message>
    <message>
        <source>One of the document&apos;s models.</source>
        <translation>Eines der Modelle des Dokuments.</translation>
    </message>
    <message>
        <source>OpenVDB volume</source>
        <translation>OpenVDB-Volumen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>Erz</translation>
    </message>
    <message>
        <source>Ores</source>
        <translation>Erze</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Anstrich</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Pavements and squares.</source>
        <translation>Gehwege und Plätze.</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Places the sun. It rises at 6 and sets at 18.</source>
        <translation>Bestimmt den Sonnenstand. Sie geht um 6 auf und um 18 Uhr unter.</translation>
    </message>
    <message>
        <source>Plant a model in this biome, or take only this biome of a document; may be repeated</source>
        <translation>Ein Modell in diesem Biom pflanzen oder nur dieses Biom eines Dokuments übernehmen; wiederholbar</translation>
    </message>
    <message>
        <source>Plinths.</source>
        <translation>Sockel.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Poles and cables along the wider streets.</source>
        <translation>Masten und Kabel an den breiteren Straßen.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Power lines</source>
        <translation>Stromleitungen</translation>
    </message>
    <message>
        <source>Print the JSON Schema of a document</source>
        <translation>Das JSON-Schema eines Dokuments ausgeben</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Pylons</source>
        <translation>Strommasten</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Rampart</source>
        <translation>Festungswerk</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Raw 16-bit heightmap</source>
        <translation>Rohe 16-Bit-Höhenkarte</translation>
    </message>
    <message>
        <source>Raw heights, and biome masks</source>
        <translation>Rohe Höhen und Biommasken</translation>
    </message>
    <message>
        <source>Ray-cast a picture</source>
        <translation>Ein Bild per Raycasting erzeugen</translation>
    </message>
    <message>
        <source>Rays to a pixel. Default: 4</source>
        <translation>Strahlen je Pixel. Standard: 4</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Read the list from a file, or from standard input for -</source>
        <translation>Die Liste aus einer Datei lesen, bei - von der Standardeingabe</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>Umrechnen</translation>
    </message>
    <message>
        <source>Revert the edit</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Ridges 2D</source>
        <translation>Grate 2D</translation>
    </message>
    <message>
        <source>Ridges 3D</source>
        <translation>Grate 3D</translation>
    </message>
    <message>
        <source>Ridges from 0 to 1 with a long windward ramp and a steep slip face.</source>
        <translation>Grate von 0 bis 1 mit langer Luvrampe und steilem Rutschhang.</translation>
    </message>
    <message>
        <source>Riser</source>
        <translation>Setzstufe</translation>
    </message>
    <message>
        <source>River Distance</source>
        <translation>Flussentfernung</translation>
    </message>
    <message>
        <source>River bridges</source>
        <translation>Flussbrücken</translation>
    </message>
    <message>
        <source>River width</source>
        <translation>Flussbreite</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Flüsse</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Rolling noise in space, mostly within ±0.65.</source>
        <translation>Welliges Rauschen im Raum, meist innerhalb ±0,65.</translation>
    </message>
    <message>
        <source>Rolling noise over the map, mostly within ±0.65.</source>
        <translation>Welliges Rauschen über der Karte, meist innerhalb ±0,65.</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Roofs</source>
        <translation>Dächer</translation>
    </message>
    <message>
        <source>Roughly how far apart rivers run.</source>
        <translation>Wie weit Flüsse etwa auseinander liegen.</translation>
    </message>
    <message>
        <source>Roughly how much of the world is sea.</source>
        <translation>Wie viel der Welt etwa Meer ist.</translation>
    </message>
    <message>
        <source>Roughly how much of the world is sea. There is land at the origin unless this is near 1.</source>
        <translation>Wie viel der Welt etwa Meer ist. Am Ursprung liegt Land, außer der Wert ist nahe 1.</translation>
    </message>
    <message>
        <source>Roughly the farthest that it shifts.</source>
        <translation>Etwa der größte Versatz.</translation>
    </message>
    <message>
        <source>Roughly the metres to the course that a Rivers node with these settings takes.</source>
        <translation>Etwa die Meter bis zu dem Lauf, den ein Knoten Flüsse mit diesen Einstellungen nimmt.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>Ruins</source>
        <translation>Ruinen</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Sandbags and tents.</source>
        <translation>Sandsäcke und Zelte.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Sea Level</source>
        <translation>Meeresspiegel</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Meeresspiegel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select Biome</source>
        <translation>Biom wählen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Shapes the land under each district as its Site asks. A river bank also needs a Rivers node after this one.</source>
        <translation>Formt das Land unter jedem Bezirk, wie sein Standort es verlangt. Ein Flussufer braucht danach noch einen Knoten Flüsse.</translation>
    </message>
    <message>
        <source>Shaping</source>
        <translation>Formung</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Sharp crests over the map, from 0 to 1.</source>
        <translation>Scharfe Kämme über der Karte, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Sharp sheets in space, from 0 to 1.</source>
        <translation>Scharfe Flächen im Raum, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Shop rows</source>
        <translation>Ladenzeilen</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Show far things as large as near ones</source>
        <translation>Ferne Dinge so groß wie nahe zeigen</translation>
    </message>
    <message>
        <source>Shrub</source>
        <translation>Strauch</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Sills, cornices and stairs.</source>
        <translation>Fensterbänke, Gesimse und Treppen.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Slope budget</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>Smart surface</source>
        <translation>Kluge Oberfläche</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Snow cover</source>
        <translation>Schneedecke</translation>
    </message>
    <message>
        <source>Soil depth</source>
        <translation>Bodentiefe</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausladung</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Start from the options that suit a program</source>
        <translation>Von den Optionen ausgehen, die zu einem Programm passen</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Street length</source>
        <translation>Straßenlänge</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Stretches continents, ranges and climates over the map.</source>
        <translation>Dehnt Kontinente, Gebirge und Klimazonen über die Karte.</translation>
    </message>
    <message>
        <source>Stretches one range of numbers onto another, and carries on past the ends.</source>
        <translation>Bildet einen Zahlenbereich auf einen anderen ab und setzt sich über die Enden hinaus fort.</translation>
    </message>
    <message>
        <source>Stretches the whole system.</source>
        <translation>Dehnt das ganze System.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Belag</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>Terrasse</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfwert</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>The altitude of a heightmap&apos;s darkest level</source>
        <translation>Die Höhe der dunkelsten Stufe einer Höhenkarte</translation>
    </message>
    <message>
        <source>The altitude of its lightest</source>
        <translation>Die Höhe der hellsten</translation>
    </message>
    <message>
        <source>The altitude of the highest water voxel in seas, lakes and rivers.</source>
        <translation>Die Höhe des obersten Wasservoxels in Meeren, Seen und Flüssen.</translation>
    </message>
    <message>
        <source>The altitude of the land.</source>
        <translation>Die Höhe des Landes.</translation>
    </message>
    <message>
        <source>The altitude: in metres, and as a share of the highest ground, which Climate Map takes.</source>
        <translation>Die Höhenlage: in Metern und als Anteil des höchsten Bodens, den die Klimakarte erwartet.</translation>
    </message>
    <message>
        <source>The average temperature at sea level. High ground is colder.</source>
        <translation>Die mittlere Temperatur auf Meereshöhe. Hoher Boden ist kälter.</translation>
    </message>
    <message>
        <source>The bare ground between buildings.</source>
        <translation>Der nackte Boden zwischen Gebäuden.</translation>
    </message>
    <message>
        <source>The biome of the ground and its ores. With none, the first.</source>
        <translation>Das Biom des Bodens und seiner Erze. Ohne Angabe das erste.</translation>
    </message>
    <message>
        <source>The biome of the plants. With none, as for Voxel.</source>
        <translation>Das Biom der Pflanzen. Ohne Angabe wie bei Voxel.</translation>
    </message>
    <message>
        <source>The biome of the trees. With none, as for Voxel.</source>
        <translation>Das Biom der Bäume. Ohne Angabe wie bei Voxel.</translation>
    </message>
    <message>
        <source>The biome of the water. With none, as for Voxel.</source>
        <translation>Das Biom des Wassers. Ohne Angabe wie bei Voxel.</translation>
    </message>
    <message>
        <source>The box&apos;s size</source>
        <translation>Die Größe des Quaders</translation>
    </message>
    <message>
        <source>The buildings in all districts, without towers and landmarks.</source>
        <translation>Die Gebäude aller Bezirke, ohne Türme und Wahrzeichen.</translation>
    </message>
    <message>
        <source>The carriageway.</source>
        <translation>Die Fahrbahn.</translation>
    </message>
    <message>
        <source>The chance that a plant grows on a column of lake bed under at least two voxels of water.</source>
        <translation>Die Wahrscheinlichkeit, dass auf einer Säule Seegrund unter mindestens zwei Voxeln Wasser eine Pflanze wächst.</translation>
    </message>
    <message>
        <source>The chance that a plant grows on a column of top.</source>
        <translation>Die Wahrscheinlichkeit, dass auf einer Säule Deckschicht eine Pflanze wächst.</translation>
    </message>
    <message>
        <source>The chance that a tree grows on a column of top.</source>
        <translation>Die Wahrscheinlichkeit, dass auf einer Säule Deckschicht ein Baum wächst.</translation>
    </message>
    <message>
        <source>The climates in which it occurs. Where zones overlap the earlier biome wins; where none matches, the nearest.</source>
        <translation>Die Klimate, in denen es vorkommt. Wo Zonen überlappen, gewinnt das frühere Biom; wo keine passt, das nächste.</translation>
    </message>
    <message>
        <source>The colour of flecks, joints and petals. With none, a shade of the main colour.</source>
        <translation>Die Farbe von Sprenkeln, Fugen und Blüten. Ohne Angabe ein Ton der Hauptfarbe.</translation>
    </message>
    <message>
        <source>The column that it measures from.</source>
        <translation>Die Säule, von der aus gemessen wird.</translation>
    </message>
    <message>
        <source>The craters, and the props tagged cover or vehicle, for each hectare of district.</source>
        <translation>Die Krater und die Requisiten mit der Kennung cover oder vehicle je Hektar Bezirk.</translation>
    </message>
    <message>
        <source>The crown.</source>
        <translation>Die Krone.</translation>
    </message>
    <message>
        <source>The deleted {} at {}, {} {}.</source>
        <translation>Das gelöschte Element „{}“ bei {}, {} {}.</translation>
    </message>
    <message>
        <source>The distance on the map from a point.</source>
        <translation>Die Entfernung auf der Karte von einem Punkt.</translation>
    </message>
    <message>
        <source>The document holds no heightmap called {}. Choose a picture for it in the window.</source>
        <translation>Das Dokument enthält keine Höhenkarte namens {}. Wählen Sie im Fenster ein Bild dafür.</translation>
    </message>
    <message>
        <source>The document to add it to, or a preset</source>
        <translation>Das Dokument, dem es hinzugefügt wird, oder eine Vorlage</translation>
    </message>
    <message>
        <source>The document uses this seed.</source>
        <translation>Das Dokument verwendet diesen Seed.</translation>
    </message>
    <message>
        <source>The edited {} at {}, {} {}.</source>
        <translation>Das bearbeitete Element „{}“ bei {}, {} {}.</translation>
    </message>
    <message>
        <source>The ends of streets that meet no other street and no gate.</source>
        <translation>Die Straßenenden, die auf keine andere Straße und kein Tor treffen.</translation>
    </message>
    <message>
        <source>The file to write: {}</source>
        <translation>Die zu schreibende Datei: {}</translation>
    </message>
    <message>
        <source>The first number.</source>
        <translation>Die erste Zahl.</translation>
    </message>
    <message>
        <source>The floor area on the lesser side of the front, as a share of that on the greater.</source>
        <translation>Die Geschossfläche auf der kleineren Seite der Front, als Anteil der größeren.</translation>
    </message>
    <message>
        <source>The floors of all those buildings, added up.</source>
        <translation>Die Stockwerke all dieser Gebäude zusammen.</translation>
    </message>
    <message>
        <source>The greater of A and B.</source>
        <translation>Das Größere von A und B.</translation>
    </message>
    <message>
        <source>The ground around a pool.</source>
        <translation>Der Boden um einen Teich.</translation>
    </message>
    <message>
        <source>The ground is now a heightmap of {} × {} pixels, {:g} m each, from altitude {:g} to {:g}.</source>
        <translation>Der Boden ist nun eine Höhenkarte von {} × {} Pixeln zu je {:g} m, von Höhe {:g} bis {:g}.</translation>
    </message>
    <message>
        <source>The ground of gardens.</source>
        <translation>Der Boden von Gärten.</translation>
    </message>
    <message>
        <source>The ground that one pixel covers.</source>
        <translation>Der Boden, den ein Pixel bedeckt.</translation>
    </message>
    <message>
        <source>The ground&apos;s surface.</source>
        <translation>Die Oberfläche des Bodens.</translation>
    </message>
    <message>
        <source>The height of the tallest buildings. Most are far lower.</source>
        <translation>Die Höhe der höchsten Gebäude. Die meisten sind weit niedriger.</translation>
    </message>
    <message>
        <source>The input that gives 0.</source>
        <translation>Der Eingang, der 0 ergibt.</translation>
    </message>
    <message>
        <source>The input that gives 1.</source>
        <translation>Der Eingang, der 1 ergibt.</translation>
    </message>
    <message>
        <source>The input that gives High.</source>
        <translation>Der Eingang, der Hoch ergibt.</translation>
    </message>
    <message>
        <source>The input that gives Low.</source>
        <translation>Der Eingang, der Niedrig ergibt.</translation>
    </message>
    <message>
        <source>The input times a factor, plus an offset.</source>
        <translation>Der Eingang mal einem Faktor, plus einem Versatz.</translation>
    </message>
    <message>
        <source>The input without its sign.</source>
        <translation>Der Eingang ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The input, kept within limits.</source>
        <translation>Der Eingang, in Grenzen gehalten.</translation>
    </message>
    <message>
        <source>The length of a voxel in the file. Default: 1</source>
        <translation>Die Länge eines Voxels in der Datei. Standard: 1</translation>
    </message>
    <message>
        <source>The length of all avenues, streets, lanes and alleys.</source>
        <translation>Die Länge aller Alleen, Straßen, Wege und Gassen.</translation>
    </message>
    <message>
        <source>The length of the highways between districts.</source>
        <translation>Die Länge der Fernstraßen zwischen den Bezirken.</translation>
    </message>
    <message>
        <source>The lesser of A and B.</source>
        <translation>Das Kleinere von A und B.</translation>
    </message>
    <message>
        <source>The line down the middle.</source>
        <translation>Die Mittellinie.</translation>
    </message>
    <message>
        <source>The locked {} at {}, {} {}.</source>
        <translation>Das gesperrte Element „{}“ bei {}, {} {}.</translation>
    </message>
    <message>
        <source>The longest straight view along a street, on the map, that no building or wall blocks.</source>
        <translation>Der längste gerade Blick entlang einer Straße auf der Karte, den kein Gebäude und keine Mauer verstellt.</translation>
    </message>
    <message>
        <source>The main colour drifts towards this one in patches, voxel by voxel.</source>
        <translation>Die Hauptfarbe driftet fleckenweise, Voxel für Voxel, zu dieser hin.</translation>
    </message>
    <message>
        <source>The materials that the layers use.</source>
        <translation>Die Materialien, die die Lagen verwenden.</translation>
    </message>
    <message>
        <source>The mean damage of the buildings, where 100% is a ruin.</source>
        <translation>Der mittlere Schaden der Gebäude; 100 % ist eine Ruine.</translation>
    </message>
    <message>
        <source>The metres of rock kept over caves. Below 0, they open to the sky.</source>
        <translation>Die Meter Fels, die über Höhlen bleiben. Unter 0 öffnen sie sich zum Himmel.</translation>
    </message>
    <message>
        <source>The metres to a pixel. Default: 1</source>
        <translation>Die Meter je Pixel. Standard: 1</translation>
    </message>
    <message>
        <source>The number that it works on.</source>
        <translation>Die Zahl, mit der es arbeitet.</translation>
    </message>
    <message>
        <source>The old town&apos;s width as a share of the district&apos;s.</source>
        <translation>Die Breite der Altstadt als Anteil der des Bezirks.</translation>
    </message>
    <message>
        <source>The pattern drawn from the two colours.</source>
        <translation>Das Muster, das aus den zwei Farben gezeichnet wird.</translation>
    </message>
    <message>
        <source>The picture&apos;s size. Default: 1280x720</source>
        <translation>Die Bildgröße. Standard: 1280x720</translation>
    </message>
    <message>
        <source>The places where an avenue leaves a district.</source>
        <translation>Die Stellen, an denen eine Allee einen Bezirk verlässt.</translation>
    </message>
    <message>
        <source>The plan of {}</source>
        <translation>Der Plan von {}</translation>
    </message>
    <message>
        <source>The rise from one tread to the next.</source>
        <translation>Der Anstieg von einer Stufe zur nächsten.</translation>
    </message>
    <message>
        <source>The rock to carve.</source>
        <translation>Der Fels, der ausgehöhlt wird.</translation>
    </message>
    <message>
        <source>The root of A squared plus B squared.</source>
        <translation>Die Wurzel aus A² plus B².</translation>
    </message>
    <message>
        <source>The same number everywhere.</source>
        <translation>Überall dieselbe Zahl.</translation>
    </message>
    <message>
        <source>The second number.</source>
        <translation>Die zweite Zahl.</translation>
    </message>
    <message>
        <source>The seeds to compare, such as 7,12,harbour or 1..24. Default: the starred ones</source>
        <translation>Die zu vergleichenden Seeds, etwa 7,12,hafen oder 1..24. Standard: die markierten</translation>
    </message>
    <message>
        <source>The seeds to try, such as 1..1000 or 7,12,harbour</source>
        <translation>Die zu prüfenden Seeds, etwa 1..1000 oder 7,12,hafen</translation>
    </message>
    <message>
        <source>The shape and climate of the land.</source>
        <translation>Form und Klima des Landes.</translation>
    </message>
    <message>
        <source>The share of each step that climbs. The rest is level.</source>
        <translation>Der Anteil jeder Stufe, der ansteigt. Der Rest ist eben.</translation>
    </message>
    <message>
        <source>The share of the area that this biome covers.</source>
        <translation>Der Anteil des Gebiets, den dieses Biom bedeckt.</translation>
    </message>
    <message>
        <source>The share of the area&apos;s natural land that is under water.</source>
        <translation>Der Anteil des natürlichen Landes im Gebiet, der unter Wasser liegt.</translation>
    </message>
    <message>
        <source>The share of the chunks in view that culling hides, looking four ways from the street by the market.</source>
        <translation>Der Anteil der Chunks im Blick, den das Culling verbirgt, von der Straße am Markt aus in vier Richtungen gesehen.</translation>
    </message>
    <message>
        <source>The share of the underground that it takes before the geological layers get any.</source>
        <translation>Der Anteil des Untergrunds, den es vor den Gesteinsschichten erhält.</translation>
    </message>
    <message>
        <source>The shell craters in all districts.</source>
        <translation>Die Granattrichter aller Bezirke.</translation>
    </message>
    <message>
        <source>The side of the square that it fits in.</source>
        <translation>Die Seite des Quadrats, in das er passt.</translation>
    </message>
    <message>
        <source>The side of the square that it fits in. Left empty, it is the district&apos;s own.</source>
        <translation>Die Seite des Quadrats, in das er passt. Leer gilt die des Bezirks.</translation>
    </message>
    <message>
        <source>The size of the largest features.</source>
        <translation>Die Größe der größten Formen.</translation>
    </message>
    <message>
        <source>The soil, and the underground wherever nothing else applies.</source>
        <translation>Der Erdboden, und der Untergrund überall dort, wo nichts anderes gilt.</translation>
    </message>
    <message>
        <source>The steepest that it may climb, as rise over run. Cuttings, embankments and viaducts make up the rest.</source>
        <translation>Die größte erlaubte Steigung, als Anstieg je Strecke. Einschnitte, Dämme und Viadukte gleichen den Rest aus.</translation>
    </message>
    <message>
        <source>The streets of the newer quarters.</source>
        <translation>Die Straßen der neueren Viertel.</translation>
    </message>
    <message>
        <source>The streets of the old town.</source>
        <translation>Die Straßen der Altstadt.</translation>
    </message>
    <message>
        <source>The stretches of highway that are off the ground.</source>
        <translation>Die Abschnitte der Fernstraßen, die nicht auf dem Boden liegen.</translation>
    </message>
    <message>
        <source>The stretches of the roads out of the gates that are off the ground.</source>
        <translation>Die Abschnitte der Ausfallstraßen, die nicht auf dem Boden liegen.</translation>
    </message>
    <message>
        <source>The surface beside water. With none, the top.</source>
        <translation>Die Oberfläche am Wasser. Ohne Angabe die Deckschicht.</translation>
    </message>
    <message>
        <source>The surface under water. With none, the dirt.</source>
        <translation>Die Oberfläche unter Wasser. Ohne Angabe die Erde.</translation>
    </message>
    <message>
        <source>The terrain&apos;s sea level.</source>
        <translation>Der Meeresspiegel des Geländes.</translation>
    </message>
    <message>
        <source>The texture&apos;s main colour.</source>
        <translation>Die Hauptfarbe der Textur.</translation>
    </message>
    <message>
        <source>The trees of an oasis.</source>
        <translation>Die Bäume einer Oase.</translation>
    </message>
    <message>
        <source>The trees of yards, courts and avenues.</source>
        <translation>Die Bäume von Gärten, Höfen und Alleen.</translation>
    </message>
    <message>
        <source>The triangles of the area&apos;s meshes, down to the deepest ore.</source>
        <translation>Die Dreiecke der Netze des Gebiets, bis hinab zum tiefsten Erz.</translation>
    </message>
    <message>
        <source>The trunk and branches.</source>
        <translation>Stamm und Äste.</translation>
    </message>
    <message>
        <source>The usual distance between streets. The old town&apos;s blocks are smaller.</source>
        <translation>Der übliche Abstand zwischen Straßen. Die Blöcke der Altstadt sind kleiner.</translation>
    </message>
    <message>
        <source>The usual distance between the wall&apos;s corners.</source>
        <translation>Der übliche Abstand zwischen den Ecken der Mauer.</translation>
    </message>
    <message>
        <source>The usual width of a river.</source>
        <translation>Die übliche Breite eines Flusses.</translation>
    </message>
    <message>
        <source>The usual width of a river. At 0 only a district&apos;s site has one.</source>
        <translation>Die übliche Breite eines Flusses. Bei 0 hat nur der Standort eines Bezirks einen.</translation>
    </message>
    <message>
        <source>The voxel that stands just above the ground.</source>
        <translation>Der Voxel, der direkt über dem Boden steht.</translation>
    </message>
    <message>
        <source>The voxels of this material in the area, down to the deepest ore.</source>
        <translation>Die Voxel dieses Materials im Gebiet, bis hinab zum tiefsten Erz.</translation>
    </message>
    <message>
        <source>The wall that it stands against, for someone leaving by the door.</source>
        <translation>Die Wand, an der er steht, gesehen von jemandem, der durch die Tür hinausgeht.</translation>
    </message>
    <message>
        <source>The wall, its towers and the bridges.</source>
        <translation>Die Mauer, ihre Türme und die Brücken.</translation>
    </message>
    <message>
        <source>The way that its front looks.</source>
        <translation>Die Richtung, in die die Vorderseite weist.</translation>
    </message>
    <message>
        <source>The width of the worst damage along the front line.</source>
        <translation>Die Breite des schwersten Schadens entlang der Front.</translation>
    </message>
    <message>
        <source>The world has those biomes already.</source>
        <translation>Die Welt hat diese Biome bereits.</translation>
    </message>
    <message>
        <source>The world&apos;s average moisture. River banks are wetter.</source>
        <translation>Die mittlere Feuchte der Welt. Flussufer sind feuchter.</translation>
    </message>
    <message>
        <source>There is rock where this is above 0.</source>
        <translation>Fels ist dort, wo dies über 0 liegt.</translation>
    </message>
    <message>
        <source>This biome&apos;s water. With none, the terrain&apos;s.</source>
        <translation>Das Wasser dieses Bioms. Ohne Angabe das des Geländes.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Tint gradient</source>
        <translation>Farbverlauf</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To the inside of its rim.</source>
        <translation>Bis zur Innenseite des Randes.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Deckschicht</translation>
    </message>
    <message>
        <source>Tower spacing</source>
        <translation>Turmabstand</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Tree clumping</source>
        <translation>Baumgruppierung</translation>
    </message>
    <message>
        <source>Tree density</source>
        <translation>Baumdichte</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Trees and other things that biomes scatter.</source>
        <translation>Bäume und anderes, was Biome verstreuen.</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Try only the Kth of N parts of the list</source>
        <translation>Nur den K-ten von N Teilen der Liste prüfen</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Turns a height into a density: the metres of rock above each voxel, and below 0 in the air.</source>
        <translation>Macht aus einer Höhe eine Dichte: die Meter Fels über jedem Voxel, in der Luft unter 0.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Underground materials lie in bands this thick.</source>
        <translation>Materialien im Untergrund liegen in Bändern dieser Dicke.</translation>
    </message>
    <message>
        <source>Underground materials of this biome alone.</source>
        <translation>Untergrundmaterialien nur dieses Bioms.</translation>
    </message>
    <message>
        <source>Underground materials that all biomes share.</source>
        <translation>Untergrundmaterialien, die alle Biome teilen.</translation>
    </message>
    <message>
        <source>Underwater density</source>
        <translation>Dichte unter Wasser</translation>
    </message>
    <message>
        <source>Underwater vegetation</source>
        <translation>Wasserpflanzen</translation>
    </message>
    <message>
        <source>Unfinished frames</source>
        <translation>Rohbauten</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Use this seed</source>
        <translation>Diesen Seed verwenden</translation>
    </message>
    <message>
        <source>VOXPLAN_LANGUAGE: {} is not one of {}.</source>
        <translation>VOXPLAN_LANGUAGE: {} ist keines von {}.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation>Vegetation</translation>
    </message>
    <message>
        <source>Vegetation density</source>
        <translation>Pflanzendichte</translation>
    </message>
    <message>
        <source>Vehicles, shutters and inner walls. It is tinted, so keep it pale.</source>
        <translation>Fahrzeuge, Fensterläden und Innenwände. Wird getönt, sollte also hell sein.</translation>
    </message>
    <message>
        <source>Vein size</source>
        <translation>Adergröße</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>Adern</translation>
    </message>
    <message>
        <source>Veins in the chunks whose middle column is this biome.</source>
        <translation>Adern in den Chunks, deren mittlere Säule dieses Biom ist.</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadukt</translation>
    </message>
    <message>
        <source>Viaducts</source>
        <translation>Viadukte</translation>
    </message>
    <message>
        <source>Viaducts take over the crossings that the districts would bridge themselves.</source>
        <translation>Viadukte übernehmen die Übergänge, die die Bezirke sonst selbst überbrücken würden.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation>Blickpunkte</translation>
    </message>
    <message>
        <source>Voxel</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>Voxplan designs voxel worlds. With no subcommand, it opens its window.</source>
        <translation>Voxplan entwirft Voxelwelten. Ohne Befehl öffnet es sein Fenster.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Gewünscht</translation>
    </message>
    <message>
        <source>Warehouses</source>
        <translation>Lagerhäuser</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water Level</source>
        <translation>Wasserstand</translation>
    </message>
    <message>
        <source>Wavefront mesh</source>
        <translation>Wavefront-Netz</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What --json gives, or all. Default: those that need no voxels</source>
        <translation>Was --json ausgibt, oder all. Standard: die, die keine Voxel brauchen</translation>
    </message>
    <message>
        <source>What From gives.</source>
        <translation>Was Von ergibt.</translation>
    </message>
    <message>
        <source>What To gives.</source>
        <translation>Was Bis ergibt.</translation>
    </message>
    <message>
        <source>What a .schem has for it, such as oak_planks. With none, the nearest in colour.</source>
        <translation>Was in einer .schem dafür steht, etwa oak_planks. Ohne Angabe das farblich Nächste.</translation>
    </message>
    <message>
        <source>What a contact sheet shows. Default: plan</source>
        <translation>Was ein Kontaktbogen zeigt. Standard: plan</translation>
    </message>
    <message>
        <source>What a game would use it for. Left empty, it is the type&apos;s own.</source>
        <translation>Wofür ein Spiel es verwenden würde. Leer gilt die Kennung des Typs.</translation>
    </message>
    <message>
        <source>What an .mts has for it, such as default:wood. With none, the nearest in colour.</source>
        <translation>Was in einer .mts dafür steht, etwa default:wood. Ohne Angabe das farblich Nächste.</translation>
    </message>
    <message>
        <source>What brush is made of.</source>
        <translation>Woraus Gestrüpp besteht.</translation>
    </message>
    <message>
        <source>What covers the land in each climate.</source>
        <translation>Was das Land in jedem Klima bedeckt.</translation>
    </message>
    <message>
        <source>What covers the land there, whatever its climate.</source>
        <translation>Was das Land dort bedeckt, gleich welches Klima herrscht.</translation>
    </message>
    <message>
        <source>What fills the land up to sea level. With none, the world is dry.</source>
        <translation>Was das Land bis zum Meeresspiegel füllt. Ohne Angabe ist die Welt trocken.</translation>
    </message>
    <message>
        <source>What grows at a pool&apos;s edge.</source>
        <translation>Was am Rand eines Teichs wächst.</translation>
    </message>
    <message>
        <source>What has fallen.</source>
        <translation>Was herabgestürzt ist.</translation>
    </message>
    <message>
        <source>What is built on the land. Where two want the same voxel, the later wins.</source>
        <translation>Was auf dem Land gebaut wird. Wollen zwei denselben Voxel, gewinnt der spätere.</translation>
    </message>
    <message>
        <source>What it gives above the threshold.</source>
        <translation>Was es über der Schwelle ergibt.</translation>
    </message>
    <message>
        <source>What it gives up to the threshold.</source>
        <translation>Was es bis zur Schwelle ergibt.</translation>
    </message>
    <message>
        <source>What it gives where the share is 0.</source>
        <translation>Was es beim Anteil 0 ergibt.</translation>
    </message>
    <message>
        <source>What it gives where the share is 1.</source>
        <translation>Was es beim Anteil 1 ergibt.</translation>
    </message>
    <message>
        <source>What it gives.</source>
        <translation>Was es ergibt.</translation>
    </message>
    <message>
        <source>What it is built as.</source>
        <translation>Als was es gebaut wird.</translation>
    </message>
    <message>
        <source>What it is built as. Most types need more room than a house.</source>
        <translation>Als was es gebaut wird. Die meisten Typen brauchen mehr Platz als ein Haus.</translation>
    </message>
    <message>
        <source>What it is built of. This leaves the plan as it is.</source>
        <translation>Woraus er gebaut ist. Der Plan bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>What it is made of.</source>
        <translation>Woraus es besteht.</translation>
    </message>
    <message>
        <source>What it looks at.</source>
        <translation>Worauf sie blickt.</translation>
    </message>
    <message>
        <source>What lies at 0, 0, 0. Default: middle</source>
        <translation>Was bei 0, 0, 0 liegt. Standard: middle</translation>
    </message>
    <message>
        <source>What lies on roofs and the ground, where there is snow cover.</source>
        <translation>Was bei einer Schneedecke auf Dächern und Boden liegt.</translation>
    </message>
    <message>
        <source>What maps and statistics call it.</source>
        <translation>Wie Karten und Statistiken es nennen.</translation>
    </message>
    <message>
        <source>What other nodes call it.</source>
        <translation>Wie andere Knoten ihn nennen.</translation>
    </message>
    <message>
        <source>What outcrops are made of.</source>
        <translation>Woraus Felsen bestehen.</translation>
    </message>
    <message>
        <source>What props and the small parts of buildings are made of.</source>
        <translation>Woraus Requisiten und die kleinen Teile von Gebäuden bestehen.</translation>
    </message>
    <message>
        <source>What roofs are made of.</source>
        <translation>Woraus Dächer bestehen.</translation>
    </message>
    <message>
        <source>What ruins are made of.</source>
        <translation>Woraus Ruinen bestehen.</translation>
    </message>
    <message>
        <source>What stands in the market square.</source>
        <translation>Was auf dem Marktplatz steht.</translation>
    </message>
    <message>
        <source>What stands there, unless it has a model.</source>
        <translation>Was dort steht, sofern es kein Modell hat.</translation>
    </message>
    <message>
        <source>What the Viewpoints menu calls it.</source>
        <translation>Wie das Menü Blickpunkte ihn nennt.</translation>
    </message>
    <message>
        <source>What the darkest level gives.</source>
        <translation>Was die dunkelste Stufe ergibt.</translation>
    </message>
    <message>
        <source>What the lightest level gives.</source>
        <translation>Was die hellste Stufe ergibt.</translation>
    </message>
    <message>
        <source>What the rest of the document and the exports call it.</source>
        <translation>Wie der Rest des Dokuments und die Exporte es nennen.</translation>
    </message>
    <message>
        <source>What the rest of the document calls it.</source>
        <translation>Wie der Rest des Dokuments es nennt.</translation>
    </message>
    <message>
        <source>What the symbol stands for.</source>
        <translation>Wofür das Zeichen steht.</translation>
    </message>
    <message>
        <source>What the veins are made of.</source>
        <translation>Woraus die Adern bestehen.</translation>
    </message>
    <message>
        <source>What the walls are made of.</source>
        <translation>Woraus die Wände bestehen.</translation>
    </message>
    <message>
        <source>What the world takes from the graph.</source>
        <translation>Was die Welt dem Graphen entnimmt.</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>What to look at. Default: the middle of the box</source>
        <translation>Wohin geschaut wird. Standard: die Mitte des Quaders</translation>
    </message>
    <message>
        <source>What voxels can be made of.</source>
        <translation>Woraus Voxel bestehen können.</translation>
    </message>
    <message>
        <source>What wrecks, checkpoints and pylons are made of.</source>
        <translation>Woraus Wracks, Kontrollposten und Strommasten bestehen.</translation>
    </message>
    <message>
        <source>Where it looks from.</source>
        <translation>Von wo sie blickt.</translation>
    </message>
    <message>
        <source>Where it occurs, both ends included.</source>
        <translation>Wo es vorkommt, beide Enden eingeschlossen.</translation>
    </message>
    <message>
        <source>Where it starts, clockwise along that wall.</source>
        <translation>Wo er beginnt, im Uhrzeigersinn entlang dieser Wand.</translation>
    </message>
    <message>
        <source>Where the middle of the picture lies.</source>
        <translation>Wo die Mitte des Bildes liegt.</translation>
    </message>
    <message>
        <source>Where the test is above this, it gives B.</source>
        <translation>Wo der Prüfwert darüber liegt, ergibt es B.</translation>
    </message>
    <message>
        <source>Where this is above sea level, water stands up to it.</source>
        <translation>Wo dies über dem Meeresspiegel liegt, steht das Wasser bis dorthin.</translation>
    </message>
    <message>
        <source>Where to look from. Default: high above the box</source>
        <translation>Von wo geschaut wird. Standard: hoch über dem Quader</translation>
    </message>
    <message>
        <source>Whether a wall with towers and gatehouses runs round it.</source>
        <translation>Ob eine Mauer mit Türmen und Torhäusern ihn umgibt.</translation>
    </message>
    <message>
        <source>Whether far things are as large as near ones.</source>
        <translation>Ob ferne Dinge so groß sind wie nahe.</translation>
    </message>
    <message>
        <source>Which plants grow under water.</source>
        <translation>Welche Pflanzen unter Wasser wachsen.</translation>
    </message>
    <message>
        <source>Which plants grow.</source>
        <translation>Welche Pflanzen wachsen.</translation>
    </message>
    <message>
        <source>Which trees grow.</source>
        <translation>Welche Bäume wachsen.</translation>
    </message>
    <message>
        <source>Which types of building it favours.</source>
        <translation>Welche Gebäudetypen er bevorzugt.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Wilderness</source>
        <translation>Wildnis</translation>
    </message>
    <message>
        <source>Windows.</source>
        <translation>Fenster.</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Wire a Climate Map</source>
        <translation>Klimakarte verbinden</translation>
    </message>
    <message>
        <source>With none, the first.</source>
        <translation>Ohne Angabe das erste.</translation>
    </message>
    <message>
        <source>Without them, only river-bank districts have one.</source>
        <translation>Ohne sie haben nur Bezirke am Flussufer einen.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>World X</source>
        <translation>Welt-X</translation>
    </message>
    <message>
        <source>World Y</source>
        <translation>Welt-Y</translation>
    </message>
    <message>
        <source>World Z</source>
        <translation>Welt-Z</translation>
    </message>
    <message>
        <source>WorldEdit schematic</source>
        <translation>WorldEdit-Schematic</translation>
    </message>
    <message>
        <source>Wrecked</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Wrecks</source>
        <translation>Wracks</translation>
    </message>
    <message>
        <source>Write a box for another program</source>
        <translation>Einen Quader für ein anderes Programm schreiben</translation>
    </message>
    <message>
        <source>Write a complete document</source>
        <translation>Ein vollständiges Dokument schreiben</translation>
    </message>
    <message>
        <source>Write a report on some seeds</source>
        <translation>Einen Bericht über einige Seeds schreiben</translation>
    </message>
    <message>
        <source>Write the result here, and leave DOC as it is</source>
        <translation>Das Ergebnis hierhin schreiben und DOC unverändert lassen</translation>
    </message>
    <message>
        <source>Write this model as a .vox file, and not a box</source>
        <translation>Dieses Modell statt eines Quaders als .vox-Datei schreiben</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>Hof</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>a .{} file</source>
        <translation>eine .{}-Datei</translation>
    </message>
    <message>
        <source>a .{} report takes 1 to {} worlds, and this one would have {}.</source>
        <translation>ein .{}-Bericht fasst 1 bis {} Welten, dieser hätte {}.</translation>
    </message>
    <message>
        <source>a biome</source>
        <translation>ein Biom</translation>
    </message>
    <message>
        <source>a box needs both --min X,Y,Z and --size W,H,D.</source>
        <translation>ein Quader braucht sowohl --min X,Y,Z als auch --size W,H,D.</translation>
    </message>
    <message>
        <source>a colour such as {}</source>
        <translation>eine Farbe wie {}</translation>
    </message>
    <message>
        <source>a comma before the closing bracket</source>
        <translation>ein Komma vor der schließenden Klammer</translation>
    </message>
    <message>
        <source>a density with caves</source>
        <translation>eine Dichte mit Höhlen</translation>
    </message>
    <message>
        <source>a document can be at most {} MiB.</source>
        <translation>ein Dokument darf höchstens {} MiB groß sein.</translation>
    </message>
    <message>
        <source>a document can hold at most {} values.</source>
        <translation>ein Dokument fasst höchstens {} Werte.</translation>
    </message>
    <message>
        <source>a flat number</source>
        <translation>eine flache Zahl</translation>
    </message>
    <message>
        <source>a list can have at most {} seeds.</source>
        <translation>eine Liste kann höchstens {} Seeds haben.</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>a list of seeds</source>
        <translation>eine Liste von Seeds</translation>
    </message>
    <message>
        <source>a list of {}</source>
        <translation>eine Liste der Länge {}</translation>
    </message>
    <message>
        <source>a map can be at most {} pixels a side, and this one would be {} × {}.</source>
        <translation>eine Karte darf höchstens {} Pixel je Seite haben, diese hätte {} × {}.</translation>
    </message>
    <message>
        <source>a model can have at most {} voxels.</source>
        <translation>ein Modell kann höchstens {} Voxel haben.</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>der Name eines Knotens</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number or a node&apos;s name</source>
        <translation>eine Zahl oder der Name eines Knotens</translation>
    </message>
    <message>
        <source>a number that varies with Y</source>
        <translation>eine Zahl, die mit Y variiert</translation>
    </message>
    <message>
        <source>a search with no --json</source>
        <translation>eine Suche ohne --json</translation>
    </message>
    <message>
        <source>a search with no --sort</source>
        <translation>eine Suche ohne --sort</translation>
    </message>
    <message>
        <source>a warp</source>
        <translation>eine Verzerrung</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>add a model to the document first.</source>
        <translation>fügen Sie dem Dokument zuerst ein Modell hinzu.</translation>
    </message>
    <message>
        <source>alley</source>
        <translation>Gasse</translation>
    </message>
    <message>
        <source>altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an object can have at most {} keys.</source>
        <translation>ein Objekt kann höchstens {} Schlüssel haben.</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>another district already has the id {}. Use 0 to get a free one.</source>
        <translation>ein anderer Bezirk hat bereits die ID {}. Mit 0 erhalten Sie eine freie.</translation>
    </message>
    <message>
        <source>another entry is already called {}.</source>
        <translation>ein anderer Eintrag heißt bereits {}.</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>andere Reihenfolge</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>any climate</source>
        <translation>irgendein Klima</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>apartment-block</source>
        <translation>Wohnblock</translation>
    </message>
    <message>
        <source>archway</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>as-found</source>
        <translation>wie vorgefunden</translation>
    </message>
    <message>
        <source>at least one biome needs a zone.</source>
        <translation>mindestens ein Biom braucht eine Zone.</translation>
    </message>
    <message>
        <source>at least {}</source>
        <translation>mindestens {}</translation>
    </message>
    <message>
        <source>at most {}</source>
        <translation>höchstens {}</translation>
    </message>
    <message>
        <source>at {}</source>
        <translation>bei {}</translation>
    </message>
    <message>
        <source>avenue</source>
        <translation>Allee</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>bark</source>
        <translation>Rinde</translation>
    </message>
    <message>
        <source>barrels</source>
        <translation>Fässer</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>belongs to district {}, which is not there</source>
        <translation>gehört zu Bezirk {}, den es nicht gibt</translation>
    </message>
    <message>
        <source>bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>blades</source>
        <translation>Halme</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>brackets can be nested at most {} deep.</source>
        <translation>Klammern dürfen höchstens {} tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>brazier</source>
        <translation>Feuerkorb</translation>
    </message>
    <message>
        <source>bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>broadleaf</source>
        <translation>Laubbaum</translation>
    </message>
    <message>
        <source>brush</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>cannot be read: {}.</source>
        <translation>kann nicht gelesen werden: {}.</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>Karren</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Kontrollposten</translation>
    </message>
    <message>
        <source>choose one of the document&apos;s materials to place.</source>
        <translation>wählen Sie eines der Materialien des Dokuments zum Setzen.</translation>
    </message>
    <message>
        <source>citadel</source>
        <translation>Zitadelle</translation>
    </message>
    <message>
        <source>civic-hall</source>
        <translation>Stadthalle</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>klassisch</translation>
    </message>
    <message>
        <source>clock-tower</source>
        <translation>Uhrturm</translation>
    </message>
    <message>
        <source>coast</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>cobbles</source>
        <translation>Kopfstein</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>concrete-frame</source>
        <translation>Betonskelett</translation>
    </message>
    <message>
        <source>conditions can only be joined with &quot;and&quot;. Search once for each side of an &quot;or&quot;.</source>
        <translation>Bedingungen lassen sich nur mit &quot;and&quot; verbinden. Suchen Sie für jede Seite eines &quot;or&quot; einmal.</translation>
    </message>
    <message>
        <source>conifer</source>
        <translation>Nadelbaum</translation>
    </message>
    <message>
        <source>container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Mauerecke</translation>
    </message>
    <message>
        <source>courtyard-house</source>
        <translation>Hofhaus</translation>
    </message>
    <message>
        <source>crane</source>
        <translation>Kran</translation>
    </message>
    <message>
        <source>crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>cutout</source>
        <translation>durchbrochen</translation>
    </message>
    <message>
        <source>desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>district</source>
        <translation>Bezirk</translation>
    </message>
    <message>
        <source>does not lie wholly inside the wall, so the generated one stays</source>
        <translation>liegt nicht ganz innerhalb der Mauer, daher bleibt das erzeugte</translation>
    </message>
    <message>
        <source>domed-hall</source>
        <translation>Kuppelhalle</translation>
    </message>
    <message>
        <source>dressing</source>
        <translation>Umland</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>emissive</source>
        <translation>leuchtend</translation>
    </message>
    <message>
        <source>expected a number, but found {}.</source>
        <translation>eine Zahl erwartet, aber {} gefunden.</translation>
    </message>
    <message>
        <source>expected {}, but found {}.</source>
        <translation>erwartet: {}; gefunden: {}.</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>fits {:.0f}%</source>
        <translation>passt zu {:.0f} %</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>flach</translation>
    </message>
    <message>
        <source>flatten</source>
        <translation>Einebnung</translation>
    </message>
    <message>
        <source>flowers</source>
        <translation>Blüten</translation>
    </message>
    <message>
        <source>fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>fronds</source>
        <translation>Wedel</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>frontline</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>glTF binary scene</source>
        <translation>Binäre glTF-Szene</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>Körnung</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>gun-nest</source>
        <translation>MG-Nest</translation>
    </message>
    <message>
        <source>has a waypoint in a town or too far off, which it does not pass</source>
        <translation>hat einen Wegpunkt in einer Stadt oder zu weit abseits, der nicht passiert wird</translation>
    </message>
    <message>
        <source>has no length, so it is not built</source>
        <translation>hat keine Länge und wird daher nicht gebaut</translation>
    </message>
    <message>
        <source>highway</source>
        <translation>Fernstraße</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>in {} chunks</source>
        <translation>in {} Chunks</translation>
    </message>
    <message>
        <source>in {}: {}</source>
        <translation>in {}: {}</translation>
    </message>
    <message>
        <source>is built only inside the wall</source>
        <translation>wird nur innerhalb der Mauer gebaut</translation>
    </message>
    <message>
        <source>is made of the dressing generator&apos;s materials, and there is none, so it is not built</source>
        <translation>besteht aus den Materialien des Umlandgenerators, den es nicht gibt, und wird daher nicht gebaut</translation>
    </message>
    <message>
        <source>is no longer there to be re-rolled</source>
        <translation>ist nicht mehr da und lässt sich nicht neu würfeln</translation>
    </message>
    <message>
        <source>is no longer there to be removed</source>
        <translation>ist nicht mehr da und lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>is no longer where it was moved from, so it is not moved</source>
        <translation>liegt nicht mehr dort, von wo es verschoben wurde, und wird daher nicht verschoben</translation>
    </message>
    <message>
        <source>is not a ring with gates that fits the district, so it is not followed</source>
        <translation>ist kein Ring mit Toren, der in den Bezirk passt, und wird daher nicht befolgt</translation>
    </message>
    <message>
        <source>is past the altitudes that strokes reach here, {} to {}</source>
        <translation>liegt außerhalb der Höhen, die Striche hier erreichen: {} bis {}</translation>
    </message>
    <message>
        <source>is too near the wall, so it stands further in</source>
        <translation>liegt zu nah an der Mauer und steht daher weiter innen</translation>
    </message>
    <message>
        <source>is too small for its type, so it is built as a house</source>
        <translation>ist für seinen Typ zu klein und wird daher als Haus gebaut</translation>
    </message>
    <message>
        <source>is too small for stairs, so it has one floor</source>
        <translation>ist zu klein für Treppen und hat daher ein Stockwerk</translation>
    </message>
    <message>
        <source>it has no biome called {}.{}</source>
        <translation>es hat kein Biom namens {}.{}</translation>
    </message>
    <message>
        <source>it has no zone</source>
        <translation>es hat keine Zone</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es ist schreibgeschützt</translation>
    </message>
    <message>
        <source>its zones are hidden by {}</source>
        <translation>seine Zonen werden von {} verdeckt</translation>
    </message>
    <message>
        <source>joins districts {} and {}, and no highway does now</source>
        <translation>verbindet die Bezirke {} und {}, was jetzt keine Fernstraße tut</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>lies outside the wall, so it is not built</source>
        <translation>liegt außerhalb der Mauer und wird daher nicht gebaut</translation>
    </message>
    <message>
        <source>line {} is not a JSON object with a seed.</source>
        <translation>Zeile {} ist kein JSON-Objekt mit einem Seed.</translation>
    </message>
    <message>
        <source>line {}, column {}: {}.</source>
        <translation>Zeile {}, Spalte {}: {}.</translation>
    </message>
    <message>
        <source>line {}: a merge has left a conflict here. Between edits of different elements, keep both sides and delete the marker lines.</source>
        <translation>Zeile {}: Ein Merge hat hier einen Konflikt hinterlassen. Betreffen die Änderungen verschiedene Elemente, behalten Sie beide Seiten und löschen Sie die Markierungszeilen.</translation>
    </message>
    <message>
        <source>liquid</source>
        <translation>flüssig</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>Absenkung</translation>
    </message>
    <message>
        <source>made with generator version {}, and this is version {}. The generated parts may differ.</source>
        <translation>mit Generatorversion {} erstellt, dies ist Version {}. Die erzeugten Teile können abweichen.</translation>
    </message>
    <message>
        <source>moisture</source>
        <translation>Feuchte</translation>
    </message>
    <message>
        <source>no Climate Map or Biome node gives it to a terminal</source>
        <translation>keine Klimakarte und kein Biomknoten gibt es an einen Anschluss</translation>
    </message>
    <message>
        <source>no place has its climate</source>
        <translation>kein Ort hat sein Klima</translation>
    </message>
    <message>
        <source>no place has its climate, but for those that go to {}</source>
        <translation>kein Ort hat sein Klima, außer denen, die an {} gehen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>nothing is wired to the Voxel terminal</source>
        <translation>mit dem Anschluss Voxel ist nichts verbunden</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>oasis</source>
        <translation>Oase</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>old-street</source>
        <translation>Altstadtstraße</translation>
    </message>
    <message>
        <source>old-town</source>
        <translation>Altstadt</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>one order</source>
        <translation>eine Reihenfolge</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>Erz</translation>
    </message>
    <message>
        <source>overlaps another edited building</source>
        <translation>überlappt ein anderes bearbeitetes Gebäude</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>palm</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>pane</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>pickup</source>
        <translation>Pick-up</translation>
    </message>
    <message>
        <source>pitched</source>
        <translation>geneigt</translation>
    </message>
    <message>
        <source>planks</source>
        <translation>Bretter</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>Pflanze</translation>
    </message>
    <message>
        <source>plaster</source>
        <translation>Putz</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>pylon</source>
        <translation>Strommast</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>ribs</source>
        <translation>Rippen</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>Grat</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>river-bank</source>
        <translation>Flussufer</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>ruin</source>
        <translation>Ruine</translation>
    </message>
    <message>
        <source>runs into a wall</source>
        <translation>stößt an eine Wand</translation>
    </message>
    <message>
        <source>runs into district {}, which is built over it</source>
        <translation>reicht in Bezirk {}, der darüber gebaut wird</translation>
    </message>
    <message>
        <source>runs into the wall or the landmark</source>
        <translation>stößt an die Mauer oder das Wahrzeichen</translation>
    </message>
    <message>
        <source>sandbags</source>
        <translation>Sandsäcke</translation>
    </message>
    <message>
        <source>shop-row</source>
        <translation>Ladenzeile</translation>
    </message>
    <message>
        <source>shrub</source>
        <translation>Strauch</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>Marktstand</translation>
    </message>
    <message>
        <source>standard output cannot be written.</source>
        <translation>die Standardausgabe lässt sich nicht beschreiben.</translation>
    </message>
    <message>
        <source>stands below the water level</source>
        <translation>steht unter dem Wasserspiegel</translation>
    </message>
    <message>
        <source>stands inside something</source>
        <translation>steht in etwas anderem</translation>
    </message>
    <message>
        <source>stands on a street</source>
        <translation>steht auf einer Straße</translation>
    </message>
    <message>
        <source>stopped with {}.</source>
        <translation>angehalten: {}.</translation>
    </message>
    <message>
        <source>street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>tank-trap</source>
        <translation>Panzersperre</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>terrain node {} ({}) needs {} inputs from earlier nodes.</source>
        <translation>Geländeknoten {} ({}) braucht {} Eingänge von früheren Knoten.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>text or a whole number</source>
        <translation>Text oder eine ganze Zahl</translation>
    </message>
    <message>
        <source>the camera and its target are the same point.</source>
        <translation>die Kamera und ihr Ziel sind derselbe Punkt.</translation>
    </message>
    <message>
        <source>the chunk {}, {}, {} is outside the world.</source>
        <translation>der Chunk {}, {}, {} liegt außerhalb der Welt.</translation>
    </message>
    <message>
        <source>the clipboard holds nothing from a plan.</source>
        <translation>die Zwischenablage enthält nichts aus einem Plan.</translation>
    </message>
    <message>
        <source>the conditions are {} bytes long, and the limit is {}.</source>
        <translation>die Bedingungen sind {} Byte lang, erlaubt sind {}.</translation>
    </message>
    <message>
        <source>the highest ground, {}, must be above the sea level, {}.</source>
        <translation>der höchste Boden, {}, muss über dem Meeresspiegel, {}, liegen.</translation>
    </message>
    <message>
        <source>the key {} is given twice.</source>
        <translation>der Schlüssel {} ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>the list has {} entries, and must have {} to {}.</source>
        <translation>die Liste hat {} Einträge und muss {} bis {} haben.</translation>
    </message>
    <message>
        <source>the material {} has {} for its {} block, which is not a name such as {}.</source>
        <translation>das Material {} hat {} als {}-Block, was kein Name wie {} ist.</translation>
    </message>
    <message>
        <source>the minimum, {}, is above the maximum, {}.</source>
        <translation>das Minimum {} liegt über dem Maximum {}.</translation>
    </message>
    <message>
        <source>the model {} has no voxels.</source>
        <translation>das Modell {} hat keine Voxel.</translation>
    </message>
    <message>
        <source>the number is missing.</source>
        <translation>die Zahl fehlt.</translation>
    </message>
    <message>
        <source>the structure at {}, {}, {} must lie in the world, with 1 to {} voxels along a side and {} in all.</source>
        <translation>das Bauwerk bei {}, {}, {} muss in der Welt liegen, mit 1 bis {} Voxeln je Seite und {} insgesamt.</translation>
    </message>
    <message>
        <source>the studio&apos;s floor is not one of the document&apos;s materials.</source>
        <translation>der Boden des Ateliers ist keines der Materialien des Dokuments.</translation>
    </message>
    <message>
        <source>the text is not UTF-8.</source>
        <translation>der Text ist nicht UTF-8.</translation>
    </message>
    <message>
        <source>the text is {} bytes long, and the limit is {}.</source>
        <translation>der Text ist {} Byte lang, erlaubt sind {}.</translation>
    </message>
    <message>
        <source>the text {}</source>
        <translation>der Text {}</translation>
    </message>
    <message>
        <source>the value is not JSON: {}</source>
        <translation>der Wert ist kein JSON: {}</translation>
    </message>
    <message>
        <source>the world has no model called {}.{}</source>
        <translation>die Welt hat kein Modell namens {}.{}</translation>
    </message>
    <message>
        <source>there is no biome called {} to plant it in.{}</source>
        <translation>es gibt kein Biom namens {}, in das es sich pflanzen ließe.{}</translation>
    </message>
    <message>
        <source>there is no display to open a window on. The subcommands need none; add --help to see them.</source>
        <translation>es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe. Die Befehle brauchen keine; --help zeigt sie.</translation>
    </message>
    <message>
        <source>there is no entry {}. The list has {}, numbered from 0.</source>
        <translation>es gibt keinen Eintrag {}. Die Liste hat {}, von 0 an gezählt.</translation>
    </message>
    <message>
        <source>there is no file or preset called {}.{}</source>
        <translation>es gibt keine Datei und keine Vorlage namens {}.{}</translation>
    </message>
    <message>
        <source>there is no material {}. The world has {}, numbered from 0.</source>
        <translation>es gibt kein Material {}. Die Welt hat {}, von 0 an gezählt.</translation>
    </message>
    <message>
        <source>there is no such entry yet.</source>
        <translation>einen solchen Eintrag gibt es noch nicht.</translation>
    </message>
    <message>
        <source>there is not enough memory. Try a smaller box.</source>
        <translation>der Speicher reicht nicht aus. Versuchen Sie einen kleineren Quader.</translation>
    </message>
    <message>
        <source>there is nothing in the box but the ground.</source>
        <translation>im Quader ist nichts außer dem Boden.</translation>
    </message>
    <message>
        <source>there is nothing in the box.</source>
        <translation>im Quader ist nichts.</translation>
    </message>
    <message>
        <source>there is only air in the box, so there is nothing to export.</source>
        <translation>im Quader ist nur Luft, es gibt also nichts zu exportieren.</translation>
    </message>
    <message>
        <source>there is room for {} more, and the list has {}.</source>
        <translation>es ist Platz für {} weitere, und die Liste hat {}.</translation>
    </message>
    <message>
        <source>this cannot be empty.</source>
        <translation>dies darf nicht leer sein.</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. If it is a document, save it again as UTF-8.</source>
        <translation>dies ist kein UTF-8-Text. Wenn es ein Dokument ist, speichern Sie es erneut als UTF-8.</translation>
    </message>
    <message>
        <source>this is not a MagicaVoxel file, which begins with &quot;VOX &quot;.</source>
        <translation>dies ist keine MagicaVoxel-Datei; eine solche beginnt mit &quot;VOX &quot;.</translation>
    </message>
    <message>
        <source>this is version {} of the format, and only 150 and 200 can be read.</source>
        <translation>dies ist Version {} des Formats, lesbar sind nur 150 und 200.</translation>
    </message>
    <message>
        <source>this must be a number within ±{}.</source>
        <translation>dies muss eine Zahl innerhalb ±{} sein.</translation>
    </message>
    <message>
        <source>this needs a &quot;kind&quot;, such as {}.</source>
        <translation>dies braucht ein &quot;kind&quot;, etwa {}.</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>Fliesen</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>transparent</source>
        <translation>durchsichtig</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>Lastwagen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>turf</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>unter 0,1 %</translation>
    </message>
    <message>
        <source>unknown key {}.{}</source>
        <translation>unbekannter Schlüssel {}.{}</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>voxels can be edited only at altitudes from {} to {}, and within {} of the origin.</source>
        <translation>Voxel lassen sich nur in Höhen von {} bis {} und innerhalb von {} um den Ursprung bearbeiten.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>warehouse</source>
        <translation>Lagerhaus</translation>
    </message>
    <message>
        <source>water-tank</source>
        <translation>Wassertank</translation>
    </message>
    <message>
        <source>weeping</source>
        <translation>Trauerform</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation>ganzen Zahlen</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>with {}: {}</source>
        <translation>mit {}: {}</translation>
    </message>
    <message>
        <source>would fold the wall or cut the old town, so it goes only part of the way</source>
        <translation>würde die Mauer falten oder die Altstadt schneiden und geht daher nur einen Teil des Weges</translation>
    </message>
    <message>
        <source>would lie outside the wall, so it is not moved</source>
        <translation>läge außerhalb der Mauer und wird daher nicht verschoben</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>{} colours were merged into the {} that a .vox file can hold.</source>
        <translation>{} Farben wurden zu den {} zusammengefasst, die eine .vox-Datei fasst.</translation>
    </message>
    <message>
        <source>{} compared by Voxplan {}, generator version {}.</source>
        <translation>{} verglichen mit Voxplan {}, Generatorversion {}.</translation>
    </message>
    <message>
        <source>{} entries</source>
        <translation>{} Einträge</translation>
    </message>
    <message>
        <source>{} from {:g}</source>
        <translation>{} ab {:g}</translation>
    </message>
    <message>
        <source>{} has no output {}.{}</source>
        <translation>{} hat keinen Ausgang {}.{}</translation>
    </message>
    <message>
        <source>{} is more than one character.</source>
        <translation>{} ist mehr als ein Zeichen.</translation>
    </message>
    <message>
        <source>{} is not a command, a preset or a file.{}</source>
        <translation>{} ist weder ein Befehl noch eine Vorlage noch eine Datei.{}</translation>
    </message>
    <message>
        <source>{} is not a metric.{}</source>
        <translation>{} ist keine Kennzahl.{}</translation>
    </message>
    <message>
        <source>{} is not a run such as 12 or 12=0.</source>
        <translation>{} ist kein Lauf wie 12 oder 12=0.</translation>
    </message>
    <message>
        <source>{} is not known here.{}</source>
        <translation>{} ist hier unbekannt.{}</translation>
    </message>
    <message>
        <source>{} is not of the form /json/pointer=value, such as /terrain/seaLevel=30.</source>
        <translation>{} hat nicht die Form /json/pointer=Wert, wie /terrain/seaLevel=30.</translation>
    </message>
    <message>
        <source>{} is not one of the document&apos;s materials.{}</source>
        <translation>{} ist keines der Materialien des Dokuments.{}</translation>
    </message>
    <message>
        <source>{} is not one of the model&apos;s symbols.</source>
        <translation>{} ist keines der Zeichen des Modells.</translation>
    </message>
    <message>
        <source>{} is not one of the {}.{}</source>
        <translation>{} steht nicht in {}.{}</translation>
    </message>
    <message>
        <source>{} is outside the range {} to {}.</source>
        <translation>{} liegt außerhalb des Bereichs {} bis {}.</translation>
    </message>
    <message>
        <source>{} is still used {}{}.</source>
        <translation>{} wird noch verwendet: {}{}.</translation>
    </message>
    <message>
        <source>{} never appears: {}.</source>
        <translation>{} erscheint nie: {}.</translation>
    </message>
    <message>
        <source>{} of {} seeds searched, {} found, {:.0f} a second</source>
        <translation>{} von {} Seeds durchsucht, {} gefunden, {:.0f} je Sekunde</translation>
    </message>
    <message>
        <source>{} runs past the chunk&apos;s {} voxels.</source>
        <translation>{} läuft über die {} Voxel des Chunks hinaus.</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>{} under {:g}</source>
        <translation>{} unter {:g}</translation>
    </message>
    <message>
        <source>{} was not expected with the command {}.</source>
        <translation>{} wurde beim Befehl {} nicht erwartet.</translation>
    </message>
    <message>
        <source>{} was not expected. Join conditions with &quot;and&quot;.</source>
        <translation>{} wurde nicht erwartet. Verbinden Sie Bedingungen mit &quot;and&quot;.</translation>
    </message>
    <message>
        <source>{} worlds</source>
        <translation>{} Welten</translation>
    </message>
    <message>
        <source>{} {:g} to {:g}</source>
        <translation>{} {:g} bis {:g}</translation>
    </message>
    <message>
        <source>{}, at {}, {}, {}.</source>
        <translation>{}, bei {}, {}, {}.</translation>
    </message>
    <message>
        <source>{}, {} is outside the world.</source>
        <translation>{}, {} liegt außerhalb der Welt.</translation>
    </message>
    <message>
        <source>{}, {}, {} is not in the chunk {}, {}, {}.</source>
        <translation>{}, {}, {} liegt nicht im Chunk {}, {}, {}.</translation>
    </message>
    <message>
        <source>{}/{}: {}</source>
        <translation>{}/{}: {}</translation>
    </message>
    <message>
        <source>{}: cannot be read: {}.</source>
        <translation>{}: kann nicht gelesen werden: {}.</translation>
    </message>
    <message>
        <source>{}: cannot be written: {}.</source>
        <translation>{}: kann nicht geschrieben werden: {}.</translation>
    </message>
    <message>
        <source>{}: expected {}, in {}, but found {}.</source>
        <translation>{}: {} in {} erwartet, aber {} gefunden.</translation>
    </message>
    <message>
        <source>{}: seeds compared</source>
        <translation>{}: Seeds im Vergleich</translation>
    </message>
    <message>
        <source>{}: the name must end in .{}</source>
        <translation>{}: Der Name muss auf .{} enden</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>{}: {} is outside the range {} to {}.</source>
        <translation>{}: {} liegt außerhalb des Bereichs {} bis {}.</translation>
    </message>
    <message>
        <source>▲ marks the highest, and ▼ the lowest.</source>
        <translation>▲ markiert den höchsten Wert, ▼ den niedrigsten.</translation>
    </message>
    <message>
        <source>0.5</source>
        <translation>0,5</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>this document has no biome called {}.</source>
        <translation>dieses Dokument hat kein Biom namens {}.</translation>
    </message>
    <message>
        <source>this document has no model called {}.</source>
        <translation>dieses Dokument hat kein Modell namens {}.</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>Der Ordner ist nicht leer</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Das Speicherkontingent ist erschöpft</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Die Datei gibt es bereits</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Zu viele Ebenen symbolischer Links</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Zu viele offene Dateien</translation>
    </message>
    <message>
        <source>a backslash starts an escape that JSON does not have. For a backslash itself, write two</source>
        <translation>ein Backslash beginnt eine Escape-Folge, die es in JSON nicht gibt. Für den Backslash selbst schreiben Sie zwei</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing</source>
        <translation>ein schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>a closing quotation mark is missing, or there is a tab or a line break inside quotation marks</source>
        <translation>ein schließendes Anführungszeichen fehlt, oder in den Anführungszeichen steht ein Tabulator oder Zeilenumbruch</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>ein Doppelpunkt fehlt</translation>
    </message>
    <message>
        <source>a comma or a closing curly bracket is missing</source>
        <translation>ein Komma oder eine schließende geschweifte Klammer fehlt</translation>
    </message>
    <message>
        <source>a comma or a closing square bracket is missing</source>
        <translation>ein Komma oder eine schließende eckige Klammer fehlt</translation>
    </message>
    <message>
        <source>a comment is not closed, or a slash is out of place</source>
        <translation>ein Kommentar ist nicht geschlossen, oder ein Schrägstrich steht an falscher Stelle</translation>
    </message>
    <message>
        <source>a key in quotation marks is missing</source>
        <translation>ein Schlüssel in Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>eine Zahl ist zu groß</translation>
    </message>
    <message>
        <source>a number lacks a digit</source>
        <translation>einer Zahl fehlt eine Ziffer</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>has no gate left to move</source>
        <translation>findet kein Tor mehr, das sich verschieben ließe</translation>
    </message>
    <message>
        <source>the text ends too soon</source>
        <translation>der Text endet zu früh</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>this is neither a number nor text in straight double quotation marks</source>
        <translation>das ist weder eine Zahl noch Text in geraden doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>this is not UTF-8 text</source>
        <translation>das ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>{} can be given only once.</source>
        <translation>{} darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>{} cannot be used with {}.</source>
        <translation>{} lässt sich nicht zusammen mit {} verwenden.</translation>
    </message>
    <message>
        <source>{} cannot take {}.</source>
        <translation>{} nimmt {} nicht an.</translation>
    </message>
    <message>
        <source>{} is required.</source>
        <translation>{} muss angegeben werden.</translation>
    </message>
    <message>
        <source>{} needs a value.</source>
        <translation>{} braucht einen Wert.</translation>
    </message>
    <message>
        <source>{} was not expected.</source>
        <translation>{} wurde nicht erwartet.</translation>
    </message>
    <message>
        <source>{}: expected a number from {} to {}, but found {}.</source>
        <translation>{}: erwartet wird eine Zahl von {} bis {}, angegeben ist aber {}.</translation>
    </message>
    <message>
        <source>{}: {} is not one of {}.</source>
        <translation>{}: {} ist keines von {}.</translation>
    </message>
    <message>
        <source>{}: expected a whole number from {} to {}, but found {}.</source>
        <translation>{}: erwartet wird eine ganze Zahl von {} bis {}, angegeben ist aber {}.</translation>
    </message>
    <message>
        <source>--seed-column applies to tables, and this is JSON.</source>
        <translation>--seed-column gilt für Tabellen, dies ist aber JSON.</translation>
    </message>
    <message>
        <source>--seed-column needs a table from --seeds-from.</source>
        <translation>--seed-column braucht eine Tabelle aus --seeds-from.</translation>
    </message>
    <message>
        <source>--seed-column: column {} has no numbers. Give its heading instead.</source>
        <translation>--seed-column: Spalte {} enthält keine Zahlen. Geben Sie stattdessen ihre Überschrift an.</translation>
    </message>
    <message>
        <source>--seed-column: no column has the heading {}.{}</source>
        <translation>--seed-column: Keine Spalte hat die Überschrift {}.{}</translation>
    </message>
    <message>
        <source>A .vox model, a heightmap image or raw file, or a document with biomes</source>
        <translation>Ein .vox-Modell, eine Höhenkarte als Bild oder Rohdatei oder ein Dokument mit Biomen</translation>
    </message>
    <message>
        <source>A liquid stands {} m above the graded ground beside it, with no bank</source>
        <translation>Eine Flüssigkeit steht ohne Ufer {} m über dem planierten Boden daneben</translation>
    </message>
    <message>
        <source>A road ends above the ground</source>
        <translation>Eine Straße endet über dem Boden</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>How the pixels of an image encode heights. Default: detected</source>
        <translation>Wie die Pixel eines Bildes Höhen kodieren. Standard: automatisch erkannt</translation>
    </message>
    <message>
        <source>Luanti places at most 150 million nodes at once, so there are {} files. Place them at these offsets: {}</source>
        <translation>Luanti platziert höchstens 150 Millionen Nodes auf einmal, daher gibt es {} Dateien. Platzieren Sie sie mit diesem Versatz: {}</translation>
    </message>
    <message>
        <source>Move to the ground</source>
        <translation>Auf den Boden verschieben</translation>
    </message>
    <message>
        <source>Removed surplus files of the previous export: {}.</source>
        <translation>Überzählige Dateien des vorigen Exports entfernt: {}.</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Replace a different document at the output path</source>
        <translation>Ein anderes Dokument am Ausgabepfad ersetzen</translation>
    </message>
    <message>
        <source>Skipped {} voxels with colour index 0, which means empty space.</source>
        <translation>{} Voxel mit Farbindex 0, der leeren Raum bedeutet, wurden übersprungen.</translation>
    </message>
    <message>
        <source>The box&apos;s lowest corner. Default: a box around the districts and all hand edits</source>
        <translation>Die unterste Ecke des Quaders. Standard: ein Quader um die Bezirke und alle manuellen Änderungen</translation>
    </message>
    <message>
        <source>The byte order of a raw heightmap. Default: detected</source>
        <translation>Die Bytereihenfolge einer Roh-Höhenkarte. Standard: automatisch erkannt</translation>
    </message>
    <message>
        <source>The heading or number of the table column with the seeds</source>
        <translation>Überschrift oder Nummer der Tabellenspalte mit den Seeds</translation>
    </message>
    <message>
        <source>The heights were detected in the alpha channel.</source>
        <translation>Die Höhen wurden im Alphakanal erkannt.</translation>
    </message>
    <message>
        <source>The model {} blocks a street</source>
        <translation>Das Modell {} versperrt eine Straße</translation>
    </message>
    <message>
        <source>The model {} intersects a building</source>
        <translation>Das Modell {} überschneidet sich mit einem Gebäude</translation>
    </message>
    <message>
        <source>The pixels in a row of a raw heightmap</source>
        <translation>Die Pixel in einer Zeile einer Roh-Höhenkarte</translation>
    </message>
    <message>
        <source>The samples were detected as big-endian.</source>
        <translation>Die Werte wurden als Big-Endian erkannt.</translation>
    </message>
    <message>
        <source>The samples were detected as signed.</source>
        <translation>Die Werte wurden als vorzeichenbehaftet erkannt.</translation>
    </message>
    <message>
        <source>The voxel edits at {}, {}, {} are buried.</source>
        <translation>Die Voxeländerungen bei {}, {}, {} sind verschüttet.</translation>
    </message>
    <message>
        <source>The voxel edits at {}, {}, {} float above the ground.</source>
        <translation>Die Voxeländerungen bei {}, {}, {} schweben über dem Boden.</translation>
    </message>
    <message>
        <source>Whether the samples of a raw heightmap are signed. Default: detected</source>
        <translation>Ob die Werte einer Roh-Höhenkarte ein Vorzeichen haben. Standard: automatisch erkannt</translation>
    </message>
    <message>
        <source>a .{} file, which that program does not read correctly</source>
        <translation>eine .{}-Datei, die dieses Programm nicht korrekt liest</translation>
    </message>
    <message>
        <source>a TDCZ chunk is not zlib data of {} × {} × {} cells.</source>
        <translation>ein TDCZ-Chunk enthält keine zlib-Daten mit {} × {} × {} Zellen.</translation>
    </message>
    <message>
        <source>a heightmap can be at most {} pixels a side, and this is {} × {}.</source>
        <translation>eine Höhenkarte darf höchstens {} Pixel pro Seite haben, diese hat {} × {}.</translation>
    </message>
    <message>
        <source>a heightmap must be a PNG, JPEG or BMP image. For 16 bits, save it as PNG.</source>
        <translation>eine Höhenkarte muss ein PNG-, JPEG- oder BMP-Bild sein. Speichern Sie sie für 16 Bit als PNG.</translation>
    </message>
    <message>
        <source>all {} of its voxels have colour index 0, which means empty space. Indices must be from 1 to 255.</source>
        <translation>alle {} Voxel haben den Farbindex 0, der leeren Raum bedeutet. Indizes müssen zwischen 1 und 255 liegen.</translation>
    </message>
    <message>
        <source>as {}, its elevations are {:.0f} to {:.0f} m, which no terrain has. Check --encoding.</source>
        <translation>als {} liegen die Höhen zwischen {:.0f} und {:.0f} m, was auf kein Gelände zutrifft. Prüfen Sie --encoding.</translation>
    </message>
    <message>
        <source>both the brightness and the alpha channel vary. Set --encoding to grey or alpha.</source>
        <translation>sowohl die Helligkeit als auch der Alphakanal variieren. Setzen Sie --encoding auf grey oder alpha.</translation>
    </message>
    <message>
        <source>has no corner left to move</source>
        <translation>hat keine Ecke mehr, die sich verschieben ließe</translation>
    </message>
    <message>
        <source>its {} bytes are not a sequence of 16-bit samples.</source>
        <translation>die {} Bytes sind keine Folge von 16-Bit-Werten.</translation>
    </message>
    <message>
        <source>its {} bytes are not rows of {} 16-bit samples. Check --width.</source>
        <translation>die {} Bytes sind keine Zeilen aus {} 16-Bit-Werten. Prüfen Sie --width.</translation>
    </message>
    <message>
        <source>its {} samples are not a square image. Set --width.</source>
        <translation>die {} Werte ergeben kein quadratisches Bild. Setzen Sie --width.</translation>
    </message>
    <message>
        <source>line {}: both {} and {} could be the heading of the seeds. Choose one with --seed-column.</source>
        <translation>Zeile {}: Sowohl {} als auch {} könnte die Überschrift der Seeds sein. Wählen Sie eine mit --seed-column.</translation>
    </message>
    <message>
        <source>line {}: the quote before {} is not closed.</source>
        <translation>Zeile {}: Das Anführungszeichen vor {} wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>line {}: this is not Unicode text. Save the file as CSV or plain text, in UTF-8.</source>
        <translation>Zeile {}: Dies ist kein Unicode-Text. Speichern Sie die Datei als CSV oder Text in UTF-8.</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>Zeile {}: {}</translation>
    </message>
    <message>
        <source>line {}: {} could be a heading or a seed. For a heading, name it with --seed-column or start the line with #. For a seed, write it as =&quot;…&quot;.</source>
        <translation>Zeile {}: {} könnte eine Überschrift oder ein Seed sein. Nennen Sie eine Überschrift mit --seed-column oder beginnen Sie die Zeile mit #. Schreiben Sie einen Seed als =&quot;…&quot;.</translation>
    </message>
    <message>
        <source>line {}: {} starts a table in which no heading contains &quot;seed&quot;. Choose a column by heading or number with --seed-column, or put each seed on a line of its own.</source>
        <translation>Zeile {}: {} beginnt eine Tabelle, in der keine Überschrift &quot;seed&quot; enthält. Wählen Sie mit --seed-column eine Spalte nach Überschrift oder Nummer, oder schreiben Sie jeden Seed in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>line {}: {} was not expected after {}.</source>
        <translation>Zeile {}: {} wurde nach {} nicht erwartet.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>the data is noise as 16-bit samples in either byte order. It may have a header, or samples of another size. To import it anyway, set --byte-order.</source>
        <translation>die Daten sind als 16-Bit-Werte in beiden Bytereihenfolgen Rauschen. Vielleicht haben sie einen Header oder Werte anderer Größe. Setzen Sie --byte-order, um sie dennoch zu importieren.</translation>
    </message>
    <message>
        <source>the image has no alpha channel. Check --encoding.</source>
        <translation>das Bild hat keinen Alphakanal. Prüfen Sie --encoding.</translation>
    </message>
    <message>
        <source>the image is in colour, so its brightness may not be its height. Set --encoding to terrain-rgb or terrarium for elevation tiles, or to grey to use the brightness. A colour ramp holds no heights: export it again in greyscale.</source>
        <translation>das Bild ist farbig, seine Helligkeit ist also vielleicht nicht die Höhe. Setzen Sie --encoding für Höhenkacheln auf terrain-rgb oder terrarium, oder auf grey, um die Helligkeit zu verwenden. Ein Farbverlauf enthält keine Höhen: Exportieren Sie ihn erneut in Graustufen.</translation>
    </message>
    <message>
        <source>the list has no seeds.</source>
        <translation>die Liste enthält keine Seeds.</translation>
    </message>
    <message>
        <source>the pixels use only levels {} to {} of 65535, so with --black {:g} and --white {:g} the ground would be flat. Omit both options to keep the relief.</source>
        <translation>die Pixel nutzen nur die Stufen {} bis {} von 65535, daher wäre der Boden mit --black {:g} und --white {:g} flach. Lassen Sie beide Optionen weg, um das Relief zu erhalten.</translation>
    </message>
    <message>
        <source>the samples are not a square image, but appear to be {0} × {1}. Set --width {0}, or the actual width.</source>
        <translation>die Werte ergeben kein quadratisches Bild, sondern anscheinend {0} × {1}. Setzen Sie --width {0} oder die tatsächliche Breite.</translation>
    </message>
    <message>
        <source>with --black {:g} and --white {:g}, the ground would be at altitudes {:g} to {:g}. It must be within {} to {}.</source>
        <translation>mit --black {:g} und --white {:g} läge der Boden auf den Höhen {:g} bis {:g}. Er muss zwischen {} und {} liegen.</translation>
    </message>
    <message>
        <source>with its anchor, the model spans {} × {} × {} voxels; the maximum volume is {}.</source>
        <translation>mit seinem Anker umfasst das Modell {} × {} × {} Voxel; das größte Volumen ist {}.</translation>
    </message>
    <message>
        <source>{} A fingerprint covers all districts, hand edits and heightmaps. Leave it out with --plan-only, or by omitting --voxels.</source>
        <translation>{} Ein Fingerabdruck umfasst alle Bezirke, manuellen Änderungen und Höhenkarten. Lassen Sie ihn mit --plan-only oder ohne --voxels weg.</translation>
    </message>
    <message>
        <source>{} The default box holds all districts, hand edits and heightmaps. Choose a smaller one with --min X,Y,Z and --size W,H,D.</source>
        <translation>{} Der Standardquader umfasst alle Bezirke, manuellen Änderungen und Höhenkarten. Wählen Sie mit --min X,Y,Z und --size W,H,D einen kleineren.</translation>
    </message>
    <message>
        <source>{} appears not to be a seed. Delete the row, or write it as =&quot;…&quot;.</source>
        <translation>{} scheint kein Seed zu sein. Löschen Sie die Zeile oder schreiben Sie ihn als =&quot;…&quot;.</translation>
    </message>
    <message>
        <source>{} appears to be rounded by a spreadsheet. Format the column as text and enter the seed again, or write it as =&quot;…&quot; if it is exact.</source>
        <translation>{} wurde anscheinend von einer Tabellenkalkulation gerundet. Formatieren Sie die Spalte als Text und geben Sie den Seed erneut ein, oder schreiben Sie ihn als =&quot;…&quot;, falls er exakt ist.</translation>
    </message>
    <message>
        <source>{} could be one seed or several. Remove the separators, or put each seed on a line of its own.</source>
        <translation>{} könnte ein Seed oder mehrere sein. Entfernen Sie die Trennzeichen oder schreiben Sie jeden Seed in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>{} had comments, which are not written back. The original is kept as {}.</source>
        <translation>{} enthielt Kommentare, die nicht zurückgeschrieben werden. Das Original bleibt als {} erhalten.</translation>
    </message>
    <message>
        <source>{} is ambiguous: the separator may mark thousands or a fraction. Write the seed without it.</source>
        <translation>{} ist mehrdeutig: Das Trennzeichen kann Tausender oder Nachkommastellen markieren. Schreiben Sie den Seed ohne es.</translation>
    </message>
    <message>
        <source>{} is not an integer. To use it as a text seed, write it as =&quot;…&quot;.</source>
        <translation>{} ist keine ganze Zahl. Schreiben Sie =&quot;…&quot;, um den Wert als Text-Seed zu verwenden.</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{}.</translation>
    </message>
    <message>
        <source>{}: .{} heightmaps are not supported. Convert the file to a 16-bit greyscale PNG, and import that.</source>
        <translation>{}: .{}-Höhenkarten werden nicht unterstützt. Wandeln Sie die Datei in ein 16-Bit-Graustufen-PNG um und importieren Sie dieses.</translation>
    </message>
    <message>
        <source>{}: the file exists and holds a different document. Add --force to replace it.</source>
        <translation>{}: Die Datei existiert und enthält ein anderes Dokument. Fügen Sie --force hinzu, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>&quot;kind&quot; defaults to {}, which has no key {}. Specify a kind with that key, such as {}.</source>
        <translation>&quot;kind&quot; ist standardmäßig {} und hat keinen Schlüssel {}. Geben Sie eine Art mit diesem Schlüssel an, etwa {}.</translation>
    </message>
    <message>
        <source>--camera and --look are the same point ({}, {}, {}); the view direction is undefined.</source>
        <translation>--camera und --look sind derselbe Punkt ({}, {}, {}); die Blickrichtung ist undefiniert.</translation>
    </message>
    <message>
        <source>--image: the size is {} × {}; each side must be from 1 to {} pixels.</source>
        <translation>--image: Die Größe ist {} × {}; jede Seite muss 1 bis {} Pixel lang sein.</translation>
    </message>
    <message>
        <source>--seeds or --seeds-from is required, as in --seeds 1..1000.</source>
        <translation>--seeds oder --seeds-from ist erforderlich, etwa --seeds 1..1000.</translation>
    </message>
    <message>
        <source>--viewpoint: the world has no viewpoint named {}.{}</source>
        <translation>--viewpoint: Die Welt hat keinen Blickpunkt namens {}.{}</translation>
    </message>
    <message>
        <source>/review/seeds/{}: the merged notes on {} are {} bytes long; the maximum is {}.</source>
        <translation>/review/seeds/{}: Die zusammengeführten Notizen zu {} sind {} Byte lang; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>/terrain/nodes: the compiled graph exceeds the maximum of {} operations or the maximum depth of {}. Use fewer nodes or districts.</source>
        <translation>/terrain/nodes: Der kompilierte Graph überschreitet das Maximum von {} Operationen oder die maximale Tiefe von {}. Verwenden Sie weniger Knoten oder Bezirke.</translation>
    </message>
    <message>
        <source>The heightmap node has no image.</source>
        <translation>Der Höhenkartenknoten hat kein Bild.</translation>
    </message>
    <message>
        <source>a box of {} × {} × {} is too large: the maximum chunk-aligned volume is {} voxels.</source>
        <translation>ein Quader von {} × {} × {} ist zu groß: Das an Chunks ausgerichtete Volumen darf höchstens {} Voxel betragen.</translation>
    </message>
    <message>
        <source>a comma in a number is ambiguous. Write 1000 or 0.5.</source>
        <translation>ein Komma in einer Zahl ist mehrdeutig. Schreiben Sie 1000 oder 0.5.</translation>
    </message>
    <message>
        <source>a comma separates seeds, so write the upper bound of {} without one.</source>
        <translation>ein Komma trennt Seeds; schreiben Sie die Obergrenze von {} daher ohne Komma.</translation>
    </message>
    <message>
        <source>a model&apos;s size is {} × {} × {}; each side must be from 0 to 2048.</source>
        <translation>die Größe eines Modells ist {} × {} × {}; jede Seite muss zwischen 0 und 2048 liegen.</translation>
    </message>
    <message>
        <source>a preset is read-only. Specify an output document with -o.</source>
        <translation>eine Vorlage ist schreibgeschützt. Geben Sie mit -o ein Ausgabedokument an.</translation>
    </message>
    <message>
        <source>a terrain source or structure callback cannot sample terrain or generate chunks: World is not reentrant.</source>
        <translation>der Callback einer Geländequelle oder eines Bauwerks darf weder Gelände abtasten noch Chunks erzeugen: World ist nicht reentrant.</translation>
    </message>
    <message>
        <source>an earlier entry already has the chunk {}, {}, {}.</source>
        <translation>ein früherer Eintrag hat bereits den Chunk {}, {}, {}.</translation>
    </message>
    <message>
        <source>decal {} or decalFace {} is out of range; the maximums are {} and {}.</source>
        <translation>decal {} oder decalFace {} liegt außerhalb des Bereichs; die Maxima sind {} und {}.</translation>
    </message>
    <message>
        <source>expected a metric, a comparison operator and a number, as in gates &gt;= 4. In a shell, put it in quotes.</source>
        <translation>erwartet wurden eine Kennzahl, ein Vergleichsoperator und eine Zahl, wie in gates &gt;= 4. Setzen Sie es in einer Shell in Anführungszeichen.</translation>
    </message>
    <message>
        <source>its directory cannot be created</source>
        <translation>das Verzeichnis lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>no seed is starred, so --seeds or --seeds-from is required, as in --seeds 1,2,3.</source>
        <translation>kein Seed ist markiert, daher ist --seeds oder --seeds-from erforderlich, etwa --seeds 1,2,3.</translation>
    </message>
    <message>
        <source>terrain node {} ({}) depends on Y, but is connected to an input that must be independent of Y.</source>
        <translation>Geländeknoten {} ({}) hängt von Y ab, ist aber mit einem Eingang verbunden, der von Y unabhängig sein muss.</translation>
    </message>
    <message>
        <source>the JSON pointer {} is {} bytes long; the maximum is {}.</source>
        <translation>der JSON-Pointer {} ist {} Byte lang; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the biome {} has {} zones; the maximum is {}.</source>
        <translation>das Biom {} hat {} Zonen; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the box extends from ({}, {}, {}) to ({}, {}, {}); it must lie within {} voxels of the origin.</source>
        <translation>der Quader reicht von ({}, {}, {}) bis ({}, {}, {}); er muss innerhalb von {} Voxeln um den Ursprung liegen.</translation>
    </message>
    <message>
        <source>the box is too large: it has {} columns and at least {} bytes of block data; the maximum for a .schem file is {} columns and 2 GiB.</source>
        <translation>der Quader ist zu groß: Er hat {} Säulen und mindestens {} Byte Blockdaten; das Maximum für eine .schem-Datei sind {} Säulen und 2 GiB.</translation>
    </message>
    <message>
        <source>the box is too large: it is {} m wide and {} m tall; the maximums are {} m and {} m.</source>
        <translation>der Quader ist zu groß: Er ist {} m breit und {} m hoch; die Höchstwerte sind {} m und {} m.</translation>
    </message>
    <message>
        <source>the box is {} × {} × {} voxels; the maximum side length of a captured model is {}.</source>
        <translation>der Quader misst {} × {} × {} Voxel; die maximale Seitenlänge eines erfassten Modells ist {}.</translation>
    </message>
    <message>
        <source>the box size is {} × {} × {}; each side must be at least 1 voxel.</source>
        <translation>die Quadergröße ist {} × {} × {}; jede Seite muss mindestens 1 Voxel messen.</translation>
    </message>
    <message>
        <source>the chunk has {} distinct edits; the maximum is {}.</source>
        <translation>der Chunk hat {} verschiedene Änderungen; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the compressed models have at least {} cells in total; the maximum is {}.</source>
        <translation>die komprimierten Modelle haben zusammen mindestens {} Zellen; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the district center, including its plan edit, is at {}, {}; the maximum distance from the origin is {} m per axis.</source>
        <translation>die Bezirksmitte liegt samt Planänderung bei {}, {}; der maximale Abstand vom Ursprung ist {} m je Achse.</translation>
    </message>
    <message>
        <source>the document would have {} plan edits and {} strokes; the maximums are {} and {}.</source>
        <translation>das Dokument hätte {} Planänderungen und {} Striche; die Maxima sind {} und {}.</translation>
    </message>
    <message>
        <source>the edits total {} points and {:.1f} km of strokes; the maximums are {} points and {} km.</source>
        <translation>die Änderungen haben insgesamt {} Punkte und {:.1f} km Striche; die Maxima sind {} Punkte und {} km.</translation>
    </message>
    <message>
        <source>the file has no visible voxels.</source>
        <translation>die Datei hat keine sichtbaren Voxel.</translation>
    </message>
    <message>
        <source>the file is truncated or corrupt at byte {}.</source>
        <translation>die Datei ist bei Byte {} abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>the graph would have {} nodes; the maximum is {}.</source>
        <translation>der Graph hätte {} Knoten; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the heightmap data is corrupt or does not have {} × {} samples.</source>
        <translation>die Daten der Höhenkarte sind beschädigt oder haben nicht {} × {} Höhenwerte.</translation>
    </message>
    <message>
        <source>the heightmaps total {0} pixels and {1} encoded bytes; the maximums are {2} × {2} pixels and {3} MiB.</source>
        <translation>die Höhenkarten haben insgesamt {0} Pixel und {1} kodierte Byte; die Maxima sind {2} × {2} Pixel und {3} MiB.</translation>
    </message>
    <message>
        <source>the layer has a voxel at x = {}, z = {}; the maximum side length is {} voxels.</source>
        <translation>die Lage hat einen Voxel bei x = {}, z = {}; die maximale Seitenlänge ist {} Voxel.</translation>
    </message>
    <message>
        <source>the list already has an entry of kind {}; the maximum is 1.</source>
        <translation>die Liste hat bereits einen Eintrag der Art {}; das Maximum ist 1.</translation>
    </message>
    <message>
        <source>the model has {} distinct voxel values; the maximum is {}.</source>
        <translation>das Modell hat {} verschiedene Voxelwerte; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the model layers total {} bytes; the maximum is {} MiB.</source>
        <translation>die Lagen der Modelle umfassen {} Byte; das Maximum ist {} MiB.</translation>
    </message>
    <message>
        <source>the model would be {} × {} × {} voxels; the maximum side length is {} and the maximum volume is {} million voxels.</source>
        <translation>das Modell hätte {} × {} × {} Voxel; die maximale Seitenlänge ist {} und das maximale Volumen {} Millionen Voxel.</translation>
    </message>
    <message>
        <source>the model {} extends more than {} voxels from its anchor, the maximum for a tree. It can only be a prop.</source>
        <translation>das Modell {} reicht weiter als {} Voxel von seinem Anker, das Maximum für einen Baum. Es kann nur eine Requisite sein.</translation>
    </message>
    <message>
        <source>the models total {} symbols; the maximum is {}.</source>
        <translation>die Modelle haben insgesamt {} Zeichen; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the name &quot;air&quot; is reserved for empty voxels.</source>
        <translation>der Name &quot;air&quot; ist für leere Voxel reserviert.</translation>
    </message>
    <message>
        <source>the node name {} contains a colon, which is reserved as the output name separator.</source>
        <translation>der Knotenname {} enthält einen Doppelpunkt, der als Trennzeichen vor Ausgangsnamen reserviert ist.</translation>
    </message>
    <message>
        <source>the pasted text is not a valid node graph: {}</source>
        <translation>der eingefügte Text ist kein gültiger Knotengraph: {}</translation>
    </message>
    <message>
        <source>the plan requires this element, so it can be moved but not deleted.</source>
        <translation>der Plan erfordert dieses Element; es lässt sich verschieben, aber nicht löschen.</translation>
    </message>
    <message>
        <source>the run {} has the edit index {}, which must be less than the chunk&apos;s edit count, {}.</source>
        <translation>der Lauf {} hat den Änderungsindex {}, der kleiner als die Anzahl der Änderungen des Chunks, {}, sein muss.</translation>
    </message>
    <message>
        <source>the scene graph has a cycle, or exceeds the maximum of {} levels or {} node instances.</source>
        <translation>der Szenengraph hat einen Zyklus oder überschreitet das Maximum von {} Ebenen oder {} Knoteninstanzen.</translation>
    </message>
    <message>
        <source>the scene graph has a translation of {}; the maximum magnitude is {}.</source>
        <translation>der Szenengraph hat eine Verschiebung um {}; der maximale Betrag ist {}.</translation>
    </message>
    <message>
        <source>the scene graph has the invalid rotation code {}.</source>
        <translation>der Szenengraph hat den ungültigen Drehungscode {}.</translation>
    </message>
    <message>
        <source>the scene graph references model {}, which does not exist.</source>
        <translation>der Szenengraph verweist auf Modell {}, das nicht existiert.</translation>
    </message>
    <message>
        <source>the scene graph references node {}, which does not exist.</source>
        <translation>der Szenengraph verweist auf Knoten {}, der nicht existiert.</translation>
    </message>
    <message>
        <source>the scene size is at least {} bytes; the maximum for a .glb file is 4 GiB. Hollow it, or export a smaller box.</source>
        <translation>die Szene ist mindestens {} Byte groß; das Maximum für eine .glb-Datei ist 4 GiB. Höhlen Sie sie aus oder exportieren Sie einen kleineren Quader.</translation>
    </message>
    <message>
        <source>the score is undefined: the document has no criterion with a weight greater than 0.</source>
        <translation>die Wertung ist undefiniert: Das Dokument hat kein Kriterium mit einem Gewicht größer als 0.</translation>
    </message>
    <message>
        <source>the seed list size is at least {} bytes; the maximum is {} MiB.</source>
        <translation>die Seed-Liste ist mindestens {} Byte groß; das Maximum ist {} MiB.</translation>
    </message>
    <message>
        <source>the seed {} is not an exactly representable integer and may have been rounded. Put the seed in quotes.</source>
        <translation>der Seed {} ist keine exakt darstellbare ganze Zahl und wurde womöglich gerundet. Setzen Sie den Seed in Anführungszeichen.</translation>
    </message>
    <message>
        <source>the stack&apos;s chunk count is {}; the valid range is 1 to {}.</source>
        <translation>die Chunk-Anzahl des Stapels ist {}; der gültige Bereich ist 1 bis {}.</translation>
    </message>
    <message>
        <source>the symbol {} is reserved or already defined.</source>
        <translation>das Zeichen {} ist reserviert oder bereits definiert.</translation>
    </message>
    <message>
        <source>the total district area is {} m²; the maximum is {} m².</source>
        <translation>die Gesamtfläche der Bezirke ist {} m²; das Maximum ist {} m².</translation>
    </message>
    <message>
        <source>the total zone count is {}; the maximum is {}.</source>
        <translation>die Gesamtzahl der Zonen ist {}; das Maximum ist {}.</translation>
    </message>
    <message>
        <source>the upper bound of the range is less than its lower bound.</source>
        <translation>die Obergrenze des Bereichs ist kleiner als seine Untergrenze.</translation>
    </message>
    <message>
        <source>the value is a scalar, so it has no key {}.</source>
        <translation>der Wert ist ein Skalar und hat daher keinen Schlüssel {}.</translation>
    </message>
    <message>
        <source>the voxel edits total {} chunks, {} entries and {} bytes of runs; the maximums are {} chunks, {} entries and {} MiB.</source>
        <translation>die Voxeländerungen umfassen {} Chunks, {} Einträge und {} Byte Läufe; die Maxima sind {} Chunks, {} Einträge und {} MiB.</translation>
    </message>
    <message>
        <source>the world has more than {} distinct combinations of material, shape and tint.</source>
        <translation>die Welt hat mehr als {} verschiedene Kombinationen aus Material, Form und Tönung.</translation>
    </message>
    <message>
        <source>this element requires a district, and the plan has none. Add a district first.</source>
        <translation>dieses Element erfordert einen Bezirk, und der Plan hat keinen. Fügen Sie zuerst einen Bezirk hinzu.</translation>
    </message>
    <message>
        <source>this world has no {}: that input is not connected on any Climate Map that feeds its terminals.</source>
        <translation>diese Welt hat kein {}: Dieser Eingang ist an keiner Klimakarte verbunden, die ihre Anschlüsse speist.</translation>
    </message>
    <message>
        <source>this {} edit changes the same element as the entry at index {}. Delete one of them.</source>
        <translation>diese Änderung der Art {} betrifft dasselbe Element wie der Eintrag mit Index {}. Löschen Sie eine von beiden.</translation>
    </message>
    <message>
        <source>{} depends on its own output through a cycle of nodes.</source>
        <translation>{} hängt über einen Zyklus von Knoten vom eigenen Ausgang ab.</translation>
    </message>
    <message>
        <source>{} does not apply to {}.</source>
        <translation>{} gilt nicht für {}.</translation>
    </message>
    <message>
        <source>{} is a fraction from 0 to 1. Did you mean {}%?</source>
        <translation>{} ist ein Anteil von 0 bis 1. Meinten Sie {}%?</translation>
    </message>
    <message>
        <source>{} is ambiguous. Write a range as 1..100, or put a text seed in double quotes.</source>
        <translation>{} ist mehrdeutig. Schreiben Sie einen Bereich als 1..100 oder setzen Sie einen Text-Seed in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>{} is not a fraction, so the unit % is invalid.</source>
        <translation>{} ist kein Anteil, daher ist die Einheit % ungültig.</translation>
    </message>
    <message>
        <source>{} is not an ascending integer range, such as 1..100.</source>
        <translation>{} ist kein aufsteigender Bereich ganzer Zahlen, wie 1..100.</translation>
    </message>
    <message>
        <source>{} outputs {}, which the input {} does not accept.</source>
        <translation>{} liefert {}, was der Eingang {} nicht annimmt.</translation>
    </message>
    <message>
        <source>{} requires a connection.</source>
        <translation>{} erfordert eine Verbindung.</translation>
    </message>
    <message>
        <source>{} varies with Y, but {} must be independent of Y.</source>
        <translation>{} variiert mit Y, aber {} muss von Y unabhängig sein.</translation>
    </message>
    <message>
        <source>{}: the file size is {} bytes; the maximum is {} MiB.</source>
        <translation>{}: Die Dateigröße ist {} Byte; das Maximum ist {} MiB.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Work&amp;space</source>
        <translation>A&amp;rbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Re&amp;peat Export</source>
        <translation>E&amp;xport wiederholen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Welt</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Neuer Seed</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>Neu &amp;erzeugen</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>&lt;b&gt;3D view, orbiting&lt;/b&gt;&lt;br&gt;Drag to circle, right-drag to pan, and scroll to zoom. Double-click a place to circle it.&lt;p&gt;&lt;b&gt;3D view, flying&lt;/b&gt;&lt;br&gt;Drag to look around. W, A, S and D move, E rises, Q sinks, and Shift hurries.&lt;p&gt;&lt;b&gt;3D view, walking&lt;/b&gt;&lt;br&gt;The same, and Space jumps or swims.&lt;p&gt;&lt;b&gt;Voxel tools&lt;/b&gt;&lt;br&gt;The keys 1 to 6 choose one. It takes the left button, so right-drag to turn and middle-drag to pan.&lt;p&gt;&lt;b&gt;Plan&lt;/b&gt;&lt;br&gt;Drag to pan, and scroll to zoom. Double-click a place to see it in 3D. In the Plan workspace the left button edits, so right-drag to pan, and right-click for what can be done.&lt;p&gt;&lt;b&gt;Climate chart&lt;/b&gt;&lt;br&gt;Drag a zone or its edges, with Shift to stop it snapping. Ctrl+drag draws one, the arrow keys nudge it, and Delete removes it.&lt;p&gt;&lt;b&gt;Terrain graph&lt;/b&gt;&lt;br&gt;Drag from port to port to wire them, or off an input to unwire it. Space or a right click adds a node. Right-drag to pan, and scroll to zoom.&lt;p&gt;&lt;b&gt;Gallery of seeds&lt;/b&gt;&lt;br&gt;S stars, X rejects and A adopts. Enter shows up to four side by side.</source>
        <translation>&lt;b&gt;3D-Ansicht, Kreisen&lt;/b&gt;&lt;br&gt;Ziehen kreist, Ziehen mit rechts verschiebt, das Mausrad zoomt. Ein Doppelklick auf einen Ort umkreist ihn.&lt;p&gt;&lt;b&gt;3D-Ansicht, Fliegen&lt;/b&gt;&lt;br&gt;Ziehen dreht den Blick. W, A, S und D bewegen, E steigt, Q sinkt, Umschalt beschleunigt.&lt;p&gt;&lt;b&gt;3D-Ansicht, Gehen&lt;/b&gt;&lt;br&gt;Ebenso, und die Leertaste springt oder schwimmt.&lt;p&gt;&lt;b&gt;Voxelwerkzeuge&lt;/b&gt;&lt;br&gt;Die Tasten 1 bis 6 wählen eines. Es belegt die linke Taste; drehen Sie mit der rechten und verschieben Sie mit der mittleren.&lt;p&gt;&lt;b&gt;Plan&lt;/b&gt;&lt;br&gt;Ziehen verschiebt, das Mausrad zoomt. Ein Doppelklick zeigt einen Ort in 3D. Im Arbeitsbereich Plan bearbeitet die linke Taste; verschieben Sie mit der rechten, ein Rechtsklick zeigt die Möglichkeiten.&lt;p&gt;&lt;b&gt;Klimadiagramm&lt;/b&gt;&lt;br&gt;Ziehen Sie eine Zone oder ihre Ränder, mit Umschalt ohne Einrasten. Strg+Ziehen zeichnet eine, die Pfeiltasten rücken sie, Entf entfernt sie.&lt;p&gt;&lt;b&gt;Geländegraph&lt;/b&gt;&lt;br&gt;Ziehen Sie von Anschluss zu Anschluss, um zu verbinden, oder von einem Eingang weg, um zu trennen. Leertaste oder Rechtsklick fügt einen Knoten hinzu. Ziehen mit rechts verschiebt, das Mausrad zoomt.&lt;p&gt;&lt;b&gt;Galerie der Seeds&lt;/b&gt;&lt;br&gt;S markiert, X lehnt ab, A übernimmt. Eingabe zeigt bis zu vier nebeneinander.</translation>
    </message>
    <message>
        <source>Voxplan %1 designs voxel worlds.
It is free software, under the MIT licence.
Its German and Chinese are model-translated.</source>
        <translation>Voxplan %1 entwirft Voxelwelten.
Es ist freie Software unter der MIT-Lizenz.
Deutsch und Chinesisch sind von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>&amp;About Voxplan</source>
        <translation>Über &amp;Voxplan</translation>
    </message>
    <message>
        <source>About Voxplan</source>
        <translation>Über Voxplan</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Save Scree&amp;nshot…</source>
        <translation>Bildschirmfoto &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>&amp;Kreisen</translation>
    </message>
    <message>
        <source>&amp;Fly</source>
        <translation>&amp;Fliegen</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Gehen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles</translation>
    </message>
    <message>
        <source>Focus on &amp;Selection</source>
        <translation>Aus&amp;wahl fokussieren</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>O&amp;rthografisch</translation>
    </message>
    <message>
        <source>Occl&amp;usion Culling</source>
        <translation>&amp;Verdeckungs-Culling</translation>
    </message>
    <message>
        <source>Change Occlusion Culling</source>
        <translation>Verdeckungs-Culling ändern</translation>
    </message>
    <message>
        <source>Leave out the chunks that no open space leads the eye to</source>
        <translation>Die Chunks auslassen, zu denen kein offener Raum den Blick führt</translation>
    </message>
    <message>
        <source>Free&amp;ze Culling Camera</source>
        <translation>Culling-Kamera &amp;einfrieren</translation>
    </message>
    <message>
        <source>Then move away, to see what it hides: red is occluded, and blue is outside its view</source>
        <translation>Entfernen Sie sich dann, um zu sehen, was sie verbirgt: Rot ist verdeckt, Blau liegt außerhalb ihres Blicks</translation>
    </message>
    <message>
        <source>Culling Stat&amp;istics</source>
        <translation>Culling-S&amp;tatistik</translation>
    </message>
    <message>
        <source>S&amp;mooth Edges</source>
        <translation>Kanten g&amp;lätten</translation>
    </message>
    <message>
        <source>Voxel &amp;Distance</source>
        <translation>Voxel-&amp;Distanz</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The screenshot was not saved.</source>
        <translation>Das Bildschirmfoto wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Viewpoints</source>
        <translation>&amp;Blickpunkte</translation>
    </message>
    <message>
        <source>&amp;Save Viewpoint…</source>
        <translation>Blickpunkt &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Viewpoint</source>
        <translation>Blickpunkt speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Blickpunkt</translation>
    </message>
    <message>
        <source>The viewpoint was not saved.</source>
        <translation>Der Blickpunkt wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>ClimateChart</name>
    <message>
        <source>Altitude</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Feuchte</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
</context>
<context>
    <name>CullingPanel</name>
    <message>
        <source>Chunks in the last frames. The line is the time that culling took.</source>
        <translation>Chunks in den letzten Bildern. Die Linie ist die Dauer des Cullings.</translation>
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
        <translation>die Deckschicht des Bioms</translation>
    </message>
    <message>
        <source>the biome&apos;s shore</source>
        <translation>das Ufer des Bioms</translation>
    </message>
    <message>
        <source>the biome&apos;s lake bed</source>
        <translation>der Seegrund des Bioms</translation>
    </message>
    <message>
        <source>water up to its level</source>
        <translation>Wasser bis zu seinem Stand</translation>
    </message>
    <message>
        <source>the biome&apos;s dirt</source>
        <translation>die Erde des Bioms</translation>
    </message>
    <message>
        <source>the biome&apos;s additional underground %1</source>
        <translation>weiterer Untergrund %1 des Bioms</translation>
    </message>
    <message>
        <source>geological layer %1</source>
        <translation>Gesteinsschicht %1</translation>
    </message>
    <message>
        <source>a vein of the biome&apos;s ore</source>
        <translation>eine Erzader des Bioms</translation>
    </message>
    <message>
        <source>the biome&apos;s vegetation</source>
        <translation>die Vegetation des Bioms</translation>
    </message>
    <message>
        <source>the model %1</source>
        <translation>das Modell %1</translation>
    </message>
    <message>
        <source>placed by hand</source>
        <translation>von Hand gesetzt</translation>
    </message>
    <message>
        <source>%1, tinted %2 by hand</source>
        <translation>%1, von Hand %2 getönt</translation>
    </message>
    <message>
        <source>%1, tinted %2</source>
        <translation>%1, %2 getönt</translation>
    </message>
    <message>
        <source>%1, zone %2</source>
        <translation>%1, Zone %2</translation>
    </message>
</context>
<context>
    <name>DifferenceMap</name>
    <message>
        <source>Another biome</source>
        <translation>Anderes Biom</translation>
    </message>
    <message>
        <source>The same biome</source>
        <translation>Dasselbe Biom</translation>
    </message>
    <message>
        <source>%1 is %2 m higher</source>
        <translation>%1 ist %2 m höher</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gleich hoch</translation>
    </message>
    <message>
        <source>Built only in %1</source>
        <translation>Nur in %1 bebaut</translation>
    </message>
    <message>
        <source>Street only in %1</source>
        <translation>Straße nur in %1</translation>
    </message>
    <message>
        <source>Built in both</source>
        <translation>In beiden bebaut</translation>
    </message>
    <message>
        <source>Street in both</source>
        <translation>Straße in beiden</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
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
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>Showing the last good one</source>
        <translation>Zeigt die letzte gültige</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Drag a point, click to add one, or right-click to remove one.</source>
        <translation>Ziehen Sie einen Punkt, klicken Sie zum Hinzufügen oder rechts zum Entfernen.</translation>
    </message>
    <message>
        <source>out: %L1 to %L2</source>
        <translation>aus: %L1 bis %L2</translation>
    </message>
    <message>
        <source>in: %L1 to %L2</source>
        <translation>ein: %L1 bis %L2</translation>
    </message>
    <message>
        <source>The share of chunks that get each ore</source>
        <translation>Der Anteil der Chunks, die jedes Erz erhalten</translation>
    </message>
    <message>
        <source>%L1% of chunks get an ore</source>
        <translation>%L1 % der Chunks erhalten ein Erz</translation>
    </message>
    <message>
        <source>Plan Preview</source>
        <translation>Planvorschau</translation>
    </message>
    <message>
        <source>The underground by altitude</source>
        <translation>Der Untergrund nach Höhenlage</translation>
    </message>
    <message>
        <source>each biome&apos;s dirt</source>
        <translation>die Erde jedes Bioms</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%L1% from %2 m to %3 m is %4. The dashed line is sea level.</source>
        <translation>%L1 % von %2 m bis %3 m sind %4. Die gestrichelte Linie ist der Meeresspiegel.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Bereich: %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 umordnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Aus %1 entfernen</translation>
    </message>
    <message>
        <source>voxels placed by hand</source>
        <translation>von Hand gesetzte Voxel</translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation>Zurück auf</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keines)</translation>
    </message>
    <message>
        <source>(not wired)</source>
        <translation>(nicht verbunden)</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>Keine verwenden</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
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
        <translation>Mast</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Wall corner</source>
        <translation>Mauerecke</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Frontline</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>Altstadt</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Highway</source>
        <translation>Fernstraße</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Bezirk</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Grat</translation>
    </message>
    <message>
        <source>Raised land</source>
        <translation>Angehobenes Land</translation>
    </message>
    <message>
        <source>Lowered land</source>
        <translation>Abgesenktes Land</translation>
    </message>
    <message>
        <source>Flattened land</source>
        <translation>Eingeebnetes Land</translation>
    </message>
    <message>
        <source>Painted biome</source>
        <translation>Gemaltes Biom</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Added and locked</source>
        <translation>Hinzugefügt und gesperrt</translation>
    </message>
    <message>
        <source>Edited and locked</source>
        <translation>Bearbeitet und gesperrt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Re-rolled</source>
        <translation>Neu gewürfelt</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
</context>
<context>
    <name>SeedCard</name>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (verwendet)</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>VoxelTool</name>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Place Voxels</source>
        <translation>Voxel setzen</translation>
    </message>
    <message>
        <source>Tint Voxels</source>
        <translation>Voxel tönen</translation>
    </message>
    <message>
        <source>Restore Voxels</source>
        <translation>Voxel zurücksetzen</translation>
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
        <translation>Bezirk</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write the world for Blender, Godot, MagicaVoxel, Minecraft or Luanti</source>
        <translation>Die Welt für Blender, Godot, MagicaVoxel, Minecraft oder Luanti schreiben</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigener</translation>
    </message>
</context>
<context>
    <name>voxplan::BiomePage</name>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Where zones overlap, the biome that is higher in this list wins.</source>
        <translation>Wo Zonen überlappen, gewinnt das Biom, das in dieser Liste weiter oben steht.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>voxplan::BiomeWorkspace</name>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
</context>
<context>
    <name>voxplan::BrushBar</name>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Umsehen</translation>
    </message>
    <message>
        <source>Drag to move the camera, and click to select</source>
        <translation>Ziehen bewegt die Kamera, Klicken wählt aus</translation>
    </message>
    <message>
        <source>Pic&amp;k</source>
        <translation>&amp;Aufnehmen</translation>
    </message>
    <message>
        <source>Click a voxel to place more like it</source>
        <translation>Klicken Sie auf einen Voxel, um weitere wie ihn zu setzen</translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation>&amp;Graben</translation>
    </message>
    <message>
        <source>Take voxels away</source>
        <translation>Voxel entfernen</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>Add voxels of the chosen material and tint</source>
        <translation>Voxel mit dem gewählten Material und der Tönung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Tint</source>
        <translation>&amp;Tönen</translation>
    </message>
    <message>
        <source>Give voxels the chosen tint</source>
        <translation>Voxeln die gewählte Tönung geben</translation>
    </message>
    <message>
        <source>Re&amp;store</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Bring back what was generated</source>
        <translation>Das Erzeugte zurückholen</translation>
    </message>
    <message>
        <source>Box brush</source>
        <translation>Quaderpinsel</translation>
    </message>
    <message>
        <source>Sphere brush</source>
        <translation>Kugelpinsel</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>The material to place</source>
        <translation>Das zu setzende Material</translation>
    </message>
    <message>
        <source>The tint to place or paint with. White is none.</source>
        <translation>Die Tönung zum Setzen oder Malen. Weiß ist keine.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
</context>
<context>
    <name>voxplan::CaptureDialog</name>
    <message>
        <source>Include the ground and its plants</source>
        <translation>Den Boden und seine Pflanzen einschließen</translation>
    </message>
    <message>
        <source>Capture a Model</source>
        <translation>Ein Modell aufnehmen</translation>
    </message>
    <message>
        <source>To start from a tree or a building, click it in the 3D view first.</source>
        <translation>Um von einem Baum oder Gebäude auszugehen, klicken Sie es zuerst in der 3D-Ansicht an.</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>Unterste Ecke</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Aufnehmen</translation>
    </message>
</context>
<context>
    <name>voxplan::CatalogPage</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>voxplan::ClimateChart</name>
    <message>
        <source>Climate chart</source>
        <translation>Klimadiagramm</translation>
    </message>
    <message>
        <source>Sampling the climate…</source>
        <translation>Das Klima wird abgetastet…</translation>
    </message>
    <message>
        <source>There is no climate to show until the terrain graph&apos;s fault is mended.</source>
        <translation>Es gibt kein Klima zu zeigen, bis der Fehler im Geländegraphen behoben ist.</translation>
    </message>
    <message>
        <source>Zones have no bearing on this world. In Terrain, wire a Climate Map to the World node.</source>
        <translation>Zonen wirken sich auf diese Welt nicht aus. Verbinden Sie unter Gelände eine Klimakarte mit dem Knoten Welt.</translation>
    </message>
    <message>
        <source>Drag Zone</source>
        <translation>Zone ziehen</translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation>Zone zeichnen</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>Zone löschen</translation>
    </message>
    <message>
        <source>Move Zone</source>
        <translation>Zone verschieben</translation>
    </message>
</context>
<context>
    <name>voxplan::ClimatePanel</name>
    <message>
        <source>The chart&apos;s axes</source>
        <translation>Die Achsen des Diagramms</translation>
    </message>
    <message>
        <source>The third axis</source>
        <translation>Die dritte Achse</translation>
    </message>
    <message>
        <source>Ctrl+drag draws a zone. Shift drags without snapping.</source>
        <translation>Strg+Ziehen zeichnet eine Zone. Umschalt zieht ohne Einrasten.</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 quer, %2 hoch</translation>
    </message>
    <message>
        <source>This world has no temperature.</source>
        <translation>Diese Welt hat keine Temperatur.</translation>
    </message>
</context>
<context>
    <name>voxplan::ComparePanel</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Settings That Differ</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>On the &amp;Starred Seeds (%1)…</source>
        <translation>Über die &amp;markierten Seeds (%1)…</translation>
    </message>
    <message>
        <source>On the &amp;Worlds Side by Side (%1)…</source>
        <translation>Über die &amp;Welten nebeneinander (%1)…</translation>
    </message>
    <message>
        <source>On the Selected &amp;Cards (%1)…</source>
        <translation>Über die gewählten &amp;Karten (%1)…</translation>
    </message>
    <message>
        <source>On the &amp;Gallery, as Shown (%1)…</source>
        <translation>Über die &amp;Galerie, wie gezeigt (%1)…</translation>
    </message>
</context>
<context>
    <name>voxplan::CompareWorkspace</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>A report is still being written. Stop it?</source>
        <translation>Ein Bericht wird noch geschrieben. Abbrechen?</translation>
    </message>
</context>
<context>
    <name>voxplan::CriteriaPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this criterion</source>
        <translation>Dieses Kriterium entfernen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much it counts in the score</source>
        <translation>Wie viel es in der Wertung zählt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1200 or %L2.</source>
        <translation>„%1“ ist keine Zahl wie 1200 oder %L2.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>The least that is wanted</source>
        <translation>Das gewünschte Minimum</translation>
    </message>
    <message>
        <source>The most that is wanted</source>
        <translation>Das gewünschte Maximum</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>Kriterium hinzufügen</translation>
    </message>
    <message>
        <source>Add a range that you want a metric in</source>
        <translation>Einen Bereich hinzufügen, in dem eine Kennzahl liegen soll</translation>
    </message>
    <message>
        <source>Give the ranges that you want. A seed that is within them all scores 100%.</source>
        <translation>Geben Sie die gewünschten Bereiche an. Ein Seed, der in allen liegt, erreicht 100 %.</translation>
    </message>
</context>
<context>
    <name>voxplan::CullingPanel</name>
    <message>
        <source>Chunks</source>
        <translation>Chunks</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Outside the view</source>
        <translation>Außer Sicht</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Sent to the driver</source>
        <translation>An den Treiber</translation>
    </message>
    <message>
        <source>With culling off, this includes what is occluded. Most faces that look away are never sent.</source>
        <translation>Ohne Culling schließt dies Verdecktes ein. Die meisten abgewandten Flächen werden nie gesendet.</translation>
    </message>
    <message>
        <source>Occluded in view: %L1%. Time: %L2 ms.</source>
        <translation>Im Blick verdeckt: %L1 %. Zeit: %L2 ms.</translation>
    </message>
</context>
<context>
    <name>voxplan::DifferenceList</name>
    <message>
        <source>Settings that differ</source>
        <translation>Einstellungen, die sich unterscheiden</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Choose two worlds.</source>
        <translation>Wählen Sie zwei Welten.</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Einstellung unterscheidet sich.</translation>
    </message>
</context>
<context>
    <name>voxplan::DifferenceView</name>
    <message>
        <source>%L1% of what is in sight differs</source>
        <translation>%L1 % des Sichtbaren unterscheiden sich</translation>
    </message>
</context>
<context>
    <name>voxplan::Document</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>voxplan::DocumentFiles</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Voxplan worlds (*.voxplan);;All files (*)</source>
        <translation>Voxplan-Welten (*.voxplan);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The world is open, but may not look as it did.</source>
        <translation>Die Welt ist geöffnet, sieht aber womöglich anders aus als zuvor.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert. Beim Überschreiben gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save &amp;Over It</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Voxplan worlds (*.voxplan)</source>
        <translation>Voxplan-Welten (*.voxplan)</translation>
    </message>
    <message>
        <source>The world was not saved. Your work is still here, and Save As can put it somewhere else.</source>
        <translation>Die Welt wurde nicht gespeichert. Ihre Arbeit ist noch da, und Speichern unter kann sie anderswo ablegen.</translation>
    </message>
    <message>
        <source>This world has changes that are not saved. Save them first?</source>
        <translation>Diese Welt hat ungespeicherte Änderungen. Zuerst speichern?</translation>
    </message>
    <message>
        <source>world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>The world was saved, but comments in the file are not written back.</source>
        <translation>Die Welt wurde gespeichert, aber Kommentare in der Datei werden nicht zurückgeschrieben.</translation>
    </message>
    <message>
        <source>The original is kept as %1.</source>
        <translation>Das Original bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>voxplan::DocumentWatcher</name>
    <message>
        <source>Another program has changed %1, and you have unsaved changes.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on the disk. Undo takes that back.</source>
        <translation>%1 wurde auf dem Datenträger geändert und neu geladen. Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>The file has changed, and cannot be reloaded. %1</source>
        <translation>Die Datei hat sich geändert und lässt sich nicht neu laden. %1</translation>
    </message>
</context>
<context>
    <name>voxplan::EditList</name>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Make what is selected here as it was generated</source>
        <translation>Das hier Gewählte wieder so machen, wie es erzeugt wurde</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Das Element %1.</translation>
    </message>
</context>
<context>
    <name>voxplan::ElementPage</name>
    <message>
        <source>Select something on the map or in the 3D view, or add something with the tools beside the map.</source>
        <translation>Wählen Sie etwas auf der Karte oder in der 3D-Ansicht, oder fügen Sie mit den Werkzeugen neben der Karte etwas hinzu.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 elements&lt;/b&gt;</source>
        <translation>&lt;b&gt;%1 Elemente&lt;/b&gt;</translation>
    </message>
    <message>
        <source>(model)</source>
        <translation>(Modell)</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportBoxEditor</name>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>The land around the origin</source>
        <translation>Das Land um den Ursprung</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>Der ganze Plan</translation>
    </message>
    <message>
        <source>District %1</source>
        <translation>Bezirk %1</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Drawn or typed</source>
        <translation>Gezeichnet oder eingegeben</translation>
    </message>
    <message>
        <source>Drag to draw the box, or with Shift to move it. Right-drag pans.</source>
        <translation>Ziehen zeichnet den Quader, mit Umschalt wird er verschoben. Ziehen mit rechts verschiebt die Karte.</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>Unterste Ecke</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size along %1</source>
        <translation>Größe entlang %1</translation>
    </message>
    <message>
        <source>Lowest %1</source>
        <translation>Kleinstes %1</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Beliebiges Programm</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Fo&amp;r</source>
        <translation>Fü&amp;r</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>About %1, with %L2 triangles</source>
        <translation>Etwa %1, mit %L2 Dreiecken</translation>
    </message>
    <message>
        <source>Cannot export: %1</source>
        <translation>Export nicht möglich: %1</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>Exporte</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>give the file a name.</source>
        <translation>geben Sie der Datei einen Namen.</translation>
    </message>
    <message>
        <source>there is no folder %1.</source>
        <translation>den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 already has %2. Replace what is there?</source>
        <translation>%1 enthält bereits %2. Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>%1 Choose a smaller one under Box, or draw it on the map.</source>
        <translation>%1 Wählen Sie unter Quader einen kleineren oder zeichnen Sie ihn auf der Karte.</translation>
    </message>
</context>
<context>
    <name>voxplan::ExportOptions</name>
    <message>
        <source> units to a voxel</source>
        <translation> Einheiten je Voxel</translation>
    </message>
    <message>
        <source>The middle, keeping altitudes</source>
        <translation>Die Mitte, Höhen bleiben erhalten</translation>
    </message>
    <message>
        <source>The middle, at street level</source>
        <translation>Die Mitte, auf Straßenniveau</translation>
    </message>
    <message>
        <source>The box&apos;s lowest corner</source>
        <translation>Die unterste Ecke des Quaders</translation>
    </message>
    <message>
        <source>The world&apos;s own</source>
        <translation>Der der Welt</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Maßstab</translation>
    </message>
    <message>
        <source>&amp;Origin</source>
        <translation>&amp;Ursprung</translation>
    </message>
    <message>
        <source>&amp;Hollow out the underground</source>
        <translation>Untergrund aus&amp;höhlen</translation>
    </message>
    <message>
        <source>Keeps a crust of 4 m, and whatever was dug by hand. Caves go.</source>
        <translation>Behält eine Kruste von 4 m und alles von Hand Gegrabene. Höhlen entfallen.</translation>
    </message>
    <message>
        <source>Add &amp;collision meshes</source>
        <translation>&amp;Kollisionsnetze hinzufügen</translation>
    </message>
    <message>
        <source>They are ramped over stairs, and named so that Godot makes bodies of them.</source>
        <translation>Sie führen als Rampen über Treppen und sind so benannt, dass Godot Körper daraus macht.</translation>
    </message>
    <message>
        <source>Leave faces &amp;unmerged</source>
        <translation>Flächen nicht &amp;zusammenfassen</translation>
    </message>
    <message>
        <source>Each voxel&apos;s face is then a quad of its own.</source>
        <translation>Jede Voxelfläche ist dann ein eigenes Viereck.</translation>
    </message>
    <message>
        <source>&amp;Double the resolution</source>
        <translation>Auflösung &amp;verdoppeln</translation>
    </message>
    <message>
        <source>Keeps half-voxels, in a file eight times as large.</source>
        <translation>Erhält Halbvoxel, in einer achtmal so großen Datei.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Pflanzen</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Power lines</source>
        <translation>Stromleitungen</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
</context>
<context>
    <name>voxplan::Exporter</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>Exporteinstellungen</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Exported %1, and %2 more.</source>
        <translation>%1 und %2 weitere exportiert.</translation>
    </message>
</context>
<context>
    <name>voxplan::GalleryPage</name>
    <message>
        <source>The metric that the cards show, and are sorted by</source>
        <translation>Die Kennzahl, die die Karten zeigen und nach der sie sortiert sind</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>Die Reihenfolge der Karten</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Wie gelistet</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Höchste zuerst</translation>
    </message>
    <message>
        <source>Lowest first</source>
        <translation>Niedrigste zuerst</translation>
    </message>
    <message>
        <source>Which seeds are shown</source>
        <translation>Welche Seeds gezeigt werden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Nicht abgelehnt</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>gates &gt;= 4 and water = 2%..10%</source>
        <translation>gates &gt;= 4 and water = 2%..10%</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Ranges such as 1..5000, or a pasted list</source>
        <translation>Bereiche wie 1..5000 oder eine eingefügte Liste</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wobei</translation>
    </message>
    <message>
        <source>Conditions on the metrics, joined with “and”</source>
        <translation>Bedingungen an die Kennzahlen, verbunden mit „and“</translation>
    </message>
    <message>
        <source>What the cards show</source>
        <translation>Was die Karten zeigen</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Oblique renders</source>
        <translation>Schrägansichten</translation>
    </message>
    <message>
        <source>Some starred seeds are not in this search. Search for those instead.</source>
        <translation>Einige markierte Seeds sind nicht in dieser Suche. Stattdessen nach diesen suchen.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>S stars, X rejects. Ctrl+click up to four, then Enter.</source>
        <translation>S markiert, X lehnt ab. Strg+Klick für bis zu vier, dann Eingabe.</translation>
    </message>
    <message>
        <source>Cannot search: %1</source>
        <translation>Suche nicht möglich: %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>%L1 found in %L2 seeds</source>
        <translation>%L1 in %L2 Seeds gefunden</translation>
    </message>
    <message>
        <source>The gallery is full: %L1 found in %L2 of %L3 seeds</source>
        <translation>Die Galerie ist voll: %L1 in %L2 von %L3 Seeds gefunden</translation>
    </message>
    <message>
        <source>%L1 found in %L2 of %L3 seeds</source>
        <translation>%L1 in %L2 von %L3 Seeds gefunden</translation>
    </message>
    <message>
        <source>%1 (slow)</source>
        <translation>%1 (langsam)</translation>
    </message>
    <message>
        <source>Show All %L1</source>
        <translation>Alle %L1 zeigen</translation>
    </message>
</context>
<context>
    <name>voxplan::GalleryView</name>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
</context>
<context>
    <name>voxplan::GraphPanel</name>
    <message>
        <source>This world&apos;s land comes from the classic generator&apos;s sliders.
Converted, it makes the very same voxels, and every step can be rewired.
A simple graph makes other land, from a dozen nodes.</source>
        <translation>Das Land dieser Welt stammt von den Reglern des klassischen Generators.
Umgewandelt ergibt es genau dieselben Voxel, und jeder Schritt lässt sich neu verbinden.
Ein einfacher Graph macht aus einem Dutzend Knoten anderes Land.</translation>
    </message>
    <message>
        <source>Convert to Graph</source>
        <translation>In Graph umwandeln</translation>
    </message>
    <message>
        <source>Start a Simple Graph</source>
        <translation>Einfachen Graphen beginnen</translation>
    </message>
</context>
<context>
    <name>voxplan::GraphView</name>
    <message>
        <source>Terrain graph</source>
        <translation>Geländegraph</translation>
    </message>
    <message>
        <source>Delete Nodes</source>
        <translation>Knoten löschen</translation>
    </message>
    <message>
        <source>Lay Out Graph</source>
        <translation>Graph anordnen</translation>
    </message>
    <message>
        <source>Duplicate Nodes</source>
        <translation>Knoten duplizieren</translation>
    </message>
    <message>
        <source>Paste Nodes</source>
        <translation>Knoten einfügen</translation>
    </message>
    <message>
        <source>Add Node…</source>
        <translation>Knoten hinzufügen…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Wire Nodes</source>
        <translation>Knoten verbinden</translation>
    </message>
    <message>
        <source>This wire carries %1, and the input takes %2.</source>
        <translation>Diese Verbindung führt %1, und der Eingang nimmt %2.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>Remove Wire</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
</context>
<context>
    <name>voxplan::HeightmapForm</name>
    <message>
        <source>Cannot import: %1</source>
        <translation>Import nicht möglich: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Byte &amp;order</source>
        <translation>Byte&amp;reihenfolge</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>W&amp;erte</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>Ohne Vorzeichen</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Mit Vorzeichen</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Alpha channel</source>
        <translation>Alphakanal</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Wi&amp;dth in pixels</source>
        <translation>&amp;Breite in Pixeln</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>Heightmap Format</source>
        <translation>Format der Höhenkarte</translation>
    </message>
</context>
<context>
    <name>voxplan::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Open It Instead</source>
        <translation>Stattdessen ö&amp;ffnen</translation>
    </message>
    <message>
        <source>A prop, to place on the plan</source>
        <translation>Eine Requisite zum Platzieren im Plan</translation>
    </message>
    <message>
        <source>A tree of %1</source>
        <translation>Ein Baum von %1</translation>
    </message>
    <message>
        <source>Exact, with new materials where needed</source>
        <translation>Exakt, bei Bedarf mit neuen Materialien</translation>
    </message>
    <message>
        <source>The nearest of this world&apos;s materials</source>
        <translation>Die nächsten Materialien dieser Welt</translation>
    </message>
    <message>
        <source>&amp;Use it as</source>
        <translation>&amp;Verwenden als</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>The biomes to take, with their materials and models:</source>
        <translation>Die zu übernehmenden Biome, mit ihren Materialien und Modellen:</translation>
    </message>
</context>
<context>
    <name>voxplan::Importer</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Models, heightmaps and worlds (%1)</source>
        <translation>Modelle, Höhenkarten und Welten (%1)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The file was not imported.</source>
        <translation>Die Datei wurde nicht importiert.</translation>
    </message>
</context>
<context>
    <name>voxplan::LayerList</name>
    <message>
        <source>Your edits</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>Districts</source>
        <translation>Bezirke</translation>
    </message>
    <message>
        <source>Frontline</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Wall, towers and gates</source>
        <translation>Mauer, Türme und Tore</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Props and trees</source>
        <translation>Requisiten und Bäume</translation>
    </message>
    <message>
        <source>Poles and cables</source>
        <translation>Masten und Kabel</translation>
    </message>
    <message>
        <source>Craters</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Streets and bridges</source>
        <translation>Straßen und Brücken</translation>
    </message>
    <message>
        <source>Highways</source>
        <translation>Fernstraßen</translation>
    </message>
    <message>
        <source>Old town</source>
        <translation>Altstadt</translation>
    </message>
    <message>
        <source>Blocks and lots</source>
        <translation>Blöcke und Parzellen</translation>
    </message>
    <message>
        <source>Land strokes</source>
        <translation>Geländestriche</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>What is on a locked layer cannot be selected</source>
        <translation>Was auf einer gesperrten Ebene liegt, lässt sich nicht auswählen</translation>
    </message>
</context>
<context>
    <name>voxplan::LayerWorkspace</name>
    <message>
        <source>Layers</source>
        <comment>of rock</comment>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Geological layers</source>
        <translation>Gesteinsschichten</translation>
    </message>
</context>
<context>
    <name>voxplan::MainWindow</name>
    <message>
        <source>The voxels were not changed.</source>
        <translation>Die Voxel wurden nicht geändert.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Das war nicht möglich.</translation>
    </message>
    <message>
        <source>In the 3D view, drag to circle, right-drag to pan and scroll to zoom. Choose Fly or Walk, and W, A, S and D move you. F1 opens the manual.</source>
        <translation>In der 3D-Ansicht kreisen Sie durch Ziehen, verschieben mit der rechten Taste und zoomen mit dem Mausrad. Bei Fliegen oder Gehen bewegen Sie W, A, S und D. F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>The world cannot be generated.</source>
        <translation>Die Welt lässt sich nicht erzeugen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>An export is still being written. Stop it and quit?</source>
        <translation>Ein Export wird noch geschrieben. Abbrechen und beenden?</translation>
    </message>
</context>
<context>
    <name>voxplan::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>voxplan::MaterialPage</name>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add one of the materials that come with Voxplan</source>
        <translation>Eines der mitgelieferten Materialien hinzufügen</translation>
    </message>
</context>
<context>
    <name>voxplan::MaterialWorkspace</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
</context>
<context>
    <name>voxplan::MeasureTool</name>
    <message>
        <source>Straight: %L1 m, %L2 m in height</source>
        <translation>Luftlinie: %L1 m, %L2 m in der Höhe</translation>
    </message>
    <message>
        <source>Walks and sight are followed up to %L1 m.</source>
        <translation>Fußwege und Sicht werden bis %L1 m verfolgt.</translation>
    </message>
    <message>
        <source>On foot: no dry way was found</source>
        <translation>Zu Fuß: kein trockener Weg gefunden</translation>
    </message>
    <message>
        <source>On foot: %L1 m</source>
        <translation>Zu Fuß: %L1 m</translation>
    </message>
    <message>
        <source>Sight: blocked after %L1 m</source>
        <translation>Sicht: nach %L1 m verstellt</translation>
    </message>
    <message>
        <source>Sight: clear</source>
        <translation>Sicht: frei</translation>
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
        <translation>Mit Voxeln</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Also count ores, triangles and occluded chunks, here and in reports. It takes longer.</source>
        <translation>Hier und in Berichten auch Erze, Dreiecke und verdeckte Chunks zählen. Das dauert länger.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>▲ highest   ▼ lowest</source>
        <translation>▲ höchster   ▼ niedrigster</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Point at a metric for its name and definition</source>
        <translation>Zeigen Sie auf eine Kennzahl für Namen und Definition</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelEditor</name>
    <message>
        <source>Move Anchor</source>
        <translation>Anker verschieben</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelEditorBar</name>
    <message>
        <source>Mirror X</source>
        <translation>X spiegeln</translation>
    </message>
    <message>
        <source>Repeat each stroke east and west of the anchor</source>
        <translation>Jeden Strich östlich und westlich des Ankers wiederholen</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>Z spiegeln</translation>
    </message>
    <message>
        <source>Repeat each stroke north and south of the anchor</source>
        <translation>Jeden Strich nördlich und südlich des Ankers wiederholen</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Then click the voxel that should stand just above the ground</source>
        <translation>Klicken Sie dann auf den Voxel, der direkt über dem Boden stehen soll</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a recipe that grows many different trees</source>
        <translation>Ein Rezept hinzufügen, aus dem viele verschiedene Bäume wachsen</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>Build a tree or a prop voxel by voxel</source>
        <translation>Einen Baum oder eine Requisite Voxel für Voxel bauen</translation>
    </message>
    <message>
        <source>Capture…</source>
        <translation>Aufnehmen…</translation>
    </message>
    <message>
        <source>Make a model of a box of the world</source>
        <translation>Aus einem Quader der Welt ein Modell machen</translation>
    </message>
    <message>
        <source>Back to the World</source>
        <translation>Zurück zur Welt</translation>
    </message>
    <message>
        <source>Copy as Voxels and Edit</source>
        <translation>Als Voxel kopieren und bearbeiten</translation>
    </message>
    <message>
        <source>Edit in the Constructor</source>
        <translation>Im Konstruktor bearbeiten</translation>
    </message>
    <message>
        <source>Capture %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
</context>
<context>
    <name>voxplan::ModelWorkspace</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>voxplan::NewDialog</name>
    <message>
        <source>New World</source>
        <translation>Neue Welt</translation>
    </message>
    <message>
        <source>Desert city</source>
        <translation>Wüstenstadt</translation>
    </message>
    <message>
        <source>A walled city on a river bank, with a front line through it.</source>
        <translation>Eine ummauerte Stadt am Flussufer, durch die eine Front verläuft.</translation>
    </message>
    <message>
        <source>Three cities</source>
        <translation>Drei Städte</translation>
    </message>
    <message>
        <source>Three districts, and the highways between them.</source>
        <translation>Drei Bezirke und die Fernstraßen dazwischen.</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Seas, forests and mountains, shaped by sliders. It has no city.</source>
        <translation>Meere, Wälder und Gebirge, mit Reglern geformt. Ohne Stadt.</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Islands, made by a terrain graph.</source>
        <translation>Inseln aus einem Geländegraphen.</translation>
    </message>
    <message>
        <source>Caverns</source>
        <translation>Kavernen</translation>
    </message>
    <message>
        <source>Overhangs and deep caves, made by a terrain graph.</source>
        <translation>Überhänge und tiefe Höhlen aus einem Geländegraphen.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
</context>
<context>
    <name>voxplan::NodePage</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Replace the Picture (%1 × %2)…</source>
        <translation>Bild ersetzen (%1 × %2)…</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>Höhenkarte wählen</translation>
    </message>
    <message>
        <source>Change Heightmap</source>
        <translation>Höhenkarte ändern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.r16 *.raw *.jpg *.jpeg *.bmp)</source>
        <translation>Bilder (*.png *.r16 *.raw *.jpg *.jpeg *.bmp)</translation>
    </message>
</context>
<context>
    <name>voxplan::NodeSearch</name>
    <message>
        <source>Search for a node</source>
        <translation>Nach einem Knoten suchen</translation>
    </message>
</context>
<context>
    <name>voxplan::NoteEditor</name>
    <message>
        <source>The seed that the note is on</source>
        <translation>Der Seed, zu dem die Notiz gehört</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes are saved in the document, and go into reports.</source>
        <translation>Notizen werden im Dokument gespeichert und erscheinen in Berichten.</translation>
    </message>
    <message>
        <source>Note on seed</source>
        <translation>Notiz zum Seed</translation>
    </message>
</context>
<context>
    <name>voxplan::Pane</name>
    <message>
        <source>Star</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Star this seed</source>
        <translation>Diesen Seed markieren</translation>
    </message>
    <message>
        <source>Make this the document&apos;s seed</source>
        <translation>Zum Seed des Dokuments machen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take it out of the comparison</source>
        <translation>Aus dem Vergleich nehmen</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanCommands</name>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Remove Wings</source>
        <translation>Flügel entfernen</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Shape the Land for It</source>
        <translation>Das Land dafür formen</translation>
    </message>
    <message>
        <source>Shape the Land</source>
        <translation>Land formen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Add a Point Here</source>
        <translation>Hier einen Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Go There in 3D</source>
        <translation>In 3D dorthin gehen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Rücken</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanEditor</name>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanToolBars</name>
    <message>
        <source>Edit the Plan</source>
        <translation>Plan bearbeiten</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click to select, and drag to move. Right-drag pans.</source>
        <translation>Klick wählt, Ziehen verschiebt, rechts schwenkt.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag from one place to another.</source>
        <translation>Ziehen Sie von einem Ort zum anderen.</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Bezirk</translation>
    </message>
    <message>
        <source>Click, or drag out from its middle.</source>
        <translation>Klicken Sie, oder ziehen Sie von der Mitte nach außen.</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Drag, or click from bend to bend. Esc ends it.</source>
        <translation>Ziehen Sie, oder klicken Sie von Knick zu Knick. Esc beendet.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Click, or drag from corner to corner.</source>
        <translation>Klicken Sie, oder ziehen Sie von Ecke zu Ecke.</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>Click to put the district&apos;s landmark there.</source>
        <translation>Klicken Sie, um das Wahrzeichen des Bezirks dorthin zu setzen.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Click, or drag the way that it faces.</source>
        <translation>Klicken Sie, oder ziehen Sie in seine Blickrichtung.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>Click. It is wired to the poles near it.</source>
        <translation>Klicken Sie. Er wird mit den nahen Masten verkabelt.</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Krater</translation>
    </message>
    <message>
        <source>Click, or draw a line.</source>
        <translation>Klicken Sie, oder zeichnen Sie eine Linie.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Draw its course. It flows to its lower end.</source>
        <translation>Zeichnen Sie seinen Lauf. Er fließt zum tieferen Ende.</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Grat</translation>
    </message>
    <message>
        <source>Draw along its crest.</source>
        <translation>Zeichnen Sie entlang des Kamms.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>It takes the altitude of where you begin.</source>
        <translation>Es übernimmt die Höhe Ihres Startpunkts.</translation>
    </message>
    <message>
        <source>Paint Biome</source>
        <translation>Biom malen</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>What the land is coloured by</source>
        <translation>Wonach das Land gefärbt ist</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>Feuchte</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Snap to streets and to other buildings. Shift stops it during a drag.</source>
        <translation>An Straßen und anderen Gebäuden einrasten. Umschalt unterbindet es beim Ziehen.</translation>
    </message>
    <message>
        <source>What to add</source>
        <translation>Was hinzugefügt wird</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>X %1   Z %2   Ground %3 m</source>
        <translation>X %1   Z %2   Boden %3 m</translation>
    </message>
</context>
<context>
    <name>voxplan::PlanWorkspace</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Edits (%L1)</source>
        <translation>Änderungen (%L1)</translation>
    </message>
</context>
<context>
    <name>voxplan::ProblemList</name>
    <message>
        <source>Quick Fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Problems: the first %1 of %2</source>
        <translation>Probleme: die ersten %1 von %2</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
</context>
<context>
    <name>voxplan::Recovery</name>
    <message>
        <source>Your changes cannot be autosaved, so save them yourself.</source>
        <translation>Ihre Änderungen lassen sich nicht automatisch sichern; speichern Sie sie selbst.</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>Voxplan ended before an untitled world was saved. It was last changed at %1.</source>
        <translation>Voxplan wurde beendet, bevor eine unbenannte Welt gespeichert war. Letzte Änderung: %1.</translation>
    </message>
    <message>
        <source>Voxplan ended before %1 was saved. It was last changed at %2.</source>
        <translation>Voxplan wurde beendet, bevor %1 gespeichert war. Letzte Änderung: %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Später</translation>
    </message>
</context>
<context>
    <name>voxplan::ReportBar</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Write a web page, a contact sheet or a spreadsheet to send to others</source>
        <translation>Eine Webseite, einen Kontaktbogen oder eine Tabelle zum Weitergeben schreiben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop writing the report</source>
        <translation>Das Schreiben des Berichts abbrechen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Write a Report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation>%1 Seeds</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>voxplan::ReviewController</name>
    <message>
        <source>Adopt Seed</source>
        <translation>Seed übernehmen</translation>
    </message>
    <message>
        <source>Clear Verdict</source>
        <translation>Urteil löschen</translation>
    </message>
    <message>
        <source>Star Seed</source>
        <translation>Seed markieren</translation>
    </message>
    <message>
        <source>Reject Seed</source>
        <translation>Seed ablehnen</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>Notiz ändern</translation>
    </message>
    <message>
        <source>Change Criteria</source>
        <translation>Kriterien ändern</translation>
    </message>
</context>
<context>
    <name>voxplan::SceneBar</name>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>&amp;Cut Away</source>
        <translation>S&amp;chnitt</translation>
    </message>
    <message>
        <source>The highest voxels that the cut-away leaves</source>
        <translation>Die höchsten Voxel, die der Schnitt stehen lässt</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>Tageszeit ändern</translation>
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
        <translation>Diese Anzeige bietet keinen OpenGL-3.3-Kontext.</translation>
    </message>
    <message>
        <source>This display offers OpenGL %1.%2, and 3.3 is needed.</source>
        <translation>Diese Anzeige bietet OpenGL %1.%2, nötig ist 3.3.</translation>
    </message>
</context>
<context>
    <name>voxplan::SeedBar</name>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>Any number or text. The same seed always gives the same world.</source>
        <translation>Eine beliebige Zahl oder ein Text. Derselbe Seed ergibt immer dieselbe Welt.</translation>
    </message>
    <message>
        <source>Recent and starred seeds</source>
        <translation>Letzte und markierte Seeds</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>New seed (Ctrl+R)</source>
        <translation>Neuer Seed (Strg+R)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Keep the land while the seed changes.</source>
        <translation>Das Land behalten, während sich der Seed ändert.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Grundriss</translation>
    </message>
    <message>
        <source>Keep the streets and buildings while the seed changes, as far as the land allows.</source>
        <translation>Straßen und Gebäude behalten, während sich der Seed ändert, soweit das Land es zulässt.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Keep the front line and the damage while the seed changes.</source>
        <translation>Front und Schaden behalten, während sich der Seed ändert.</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Neuer Seed</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>Seed ändern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>voxplan::SideBySideView</name>
    <message>
        <source>How the worlds are laid out</source>
        <translation>Wie die Welten angeordnet sind</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>What is shown of each</source>
        <translation>Was von jeder gezeigt wird</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Biomes</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>The first of the two that are swiped, or whose differences are shown</source>
        <translation>Die erste der beiden, zwischen denen gewischt wird oder deren Unterschiede gezeigt werden</translation>
    </message>
    <message>
        <source>The second of the two</source>
        <translation>Die zweite der beiden</translation>
    </message>
    <message>
        <source>Document…</source>
        <translation>Dokument…</translation>
    </message>
    <message>
        <source>Compare with another document</source>
        <translation>Mit einem anderen Dokument vergleichen</translation>
    </message>
    <message>
        <source>Add a seed</source>
        <translation>Seed hinzufügen</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Compare with a Document</source>
        <translation>Mit einem Dokument vergleichen</translation>
    </message>
    <message>
        <source>Voxplan documents (*.voxplan *.json)</source>
        <translation>Voxplan-Dokumente (*.voxplan *.json)</translation>
    </message>
    <message>
        <source>Four is the most</source>
        <translation>Höchstens vier</translation>
    </message>
</context>
<context>
    <name>voxplan::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Wird geplant</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Wird erzeugt</translation>
    </message>
    <message>
        <source>The memory budget limits the view to %L1 m</source>
        <translation>Das Speicherbudget begrenzt die Sicht auf %L1 m</translation>
    </message>
    <message>
        <source>Buildings: %L1</source>
        <translation>Gebäude: %L1</translation>
    </message>
    <message>
        <source>Camera: %1, %2, %3</source>
        <translation>Kamera: %1, %2, %3</translation>
    </message>
</context>
<context>
    <name>voxplan::TerrainImportForm</name>
    <message>
        <source>&amp;Black is at</source>
        <translation>&amp;Schwarz liegt bei</translation>
    </message>
    <message>
        <source>&amp;White is at</source>
        <translation>&amp;Weiß liegt bei</translation>
    </message>
    <message>
        <source>A &amp;pixel covers</source>
        <translation>Ein &amp;Pixel umfasst</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>The ground will be at altitudes %1 to %2 m. The sea is at %3 m.</source>
        <translation>Der Boden wird auf %1 bis %2 m Höhe liegen. Das Meer liegt bei %3 m.</translation>
    </message>
</context>
<context>
    <name>voxplan::TerrainWorkspace</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
</context>
<context>
    <name>voxplan::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>There is no 3D view. %1

The plan, the settings and exports all still work, and “voxplan render” makes pictures without OpenGL.</source>
        <translation>Es gibt keine 3D-Ansicht. %1

Plan, Einstellungen und Exporte funktionieren weiterhin, und „voxplan render“ erzeugt Bilder ohne OpenGL.</translation>
    </message>
</context>
<context>
    <name>voxplan::Workspaces</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
</context>
<context>
    <name>voxplan::WorldWorkspace</name>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
</context>
<context>
    <name>voxplan::ZoneStatistics</name>
    <message>
        <source>Biome statistics</source>
        <translation>Biomstatistik</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Überdeckt</translation>
    </message>
    <message>
        <source>In view</source>
        <translation>Im Blick</translation>
    </message>
    <message>
        <source>Occluded</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Open a row to see which earlier zones hide its own</source>
        <translation>Öffnen Sie eine Zeile, um zu sehen, welche früheren Zonen die eigenen überdecken</translation>
    </message>
    <message>
        <source>Its share of the %L1 km square around the middle of the world</source>
        <translation>Sein Anteil am Quadrat von %L1 km um die Mitte der Welt</translation>
    </message>
    <message>
        <source>How much of its most hidden zone goes to earlier zones</source>
        <translation>Wie viel seiner am stärksten überdeckten Zone an frühere Zonen geht</translation>
    </message>
    <message>
        <source>Its chunks in the 3D view</source>
        <translation>Seine Chunks in der 3D-Ansicht</translation>
    </message>
    <message>
        <source>The share of those that nothing leads the eye to</source>
        <translation>Der Anteil davon, zu dem nichts den Blick führt</translation>
    </message>
    <message>
        <source>Of its chunks that are not occluded</source>
        <translation>Seiner nicht verdeckten Chunks</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 of zone %2 is hidden by %3, zone %4</source>
        <translation>%1 von Zone %2 werden von %3, Zone %4 überdeckt</translation>
    </message>
    <message>
        <source>Gaps: %1 of the land.</source>
        <translation>Lücken: %1 des Landes.</translation>
    </message>
    <message>
        <source>No gaps.</source>
        <translation>Keine Lücken.</translation>
    </message>
    <message>
        <source>Biomes that never appear: %1.</source>
        <translation>Biome, die nie erscheinen: %1.</translation>
    </message>
    <message>
        <source>Every biome appears.</source>
        <translation>Jedes Biom erscheint.</translation>
    </message>
    <message>
        <source>In view: %1 chunks, %2 occluded, %3 triangles left.</source>
        <translation>Im Blick: %1 Chunks, %2 verdeckt, %3 Dreiecke übrig.</translation>
    </message>
</context>
</TS>
