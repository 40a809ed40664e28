import { zipSync } from "fflate";

export const NAD83 =
  'GEOGCS["GCS_North_American_1983",DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137,298.257222101]],PRIMEM["Greenwich",0],UNIT["Degree",0.017453292519943295]]';

const FIELD_WIDTH = 40;

function boundsOf(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

const doubles = (values) => Buffer.from(Float64Array.from(values).buffer);
const integers = (values) => Buffer.from(Int32Array.from(values).buffer);
const bigEndian = (values) => integers(values).swap32();

function shp(geometries) {
  const type = geometries[0].type === "Polygon" ? 5 : 3;
  const shapes = geometries.map(({ coordinates }) => (type === 5 ? coordinates : [coordinates]));
  const records = Buffer.concat(
    shapes.flatMap((parts, index) => {
      const points = parts.flat();
      const starts = parts.map((_, part) => parts.slice(0, part).flat().length);
      const content = Buffer.concat([
        integers([type]),
        doubles(boundsOf(points)),
        integers([parts.length, points.length, ...starts]),
        doubles(points.flat()),
      ]);
      return [bigEndian([index + 1, content.length / 2]), content];
    }),
  );
  return Buffer.concat([
    bigEndian([9994, 0, 0, 0, 0, 0, 50 + records.length / 2]),
    integers([1000, type]),
    doubles([...boundsOf(shapes.flat(2)), 0, 0, 0, 0]),
    records,
  ]);
}

function dbf(rows, encoding) {
  const names = Object.keys(rows[0]);
  const header = Buffer.alloc(33 + names.length * 32);
  header[0] = 3;
  header.writeUInt32LE(rows.length, 4);
  header.writeUInt16LE(header.length, 8);
  header.writeUInt16LE(1 + names.length * FIELD_WIDTH, 10);
  for (const [index, name] of names.entries()) {
    header.write(`${name.slice(0, 10).padEnd(11, "\0")}C`, 32 + index * 32);
    header[48 + index * 32] = FIELD_WIDTH;
  }
  header[header.length - 1] = 0x0d;
  const cells = rows.flatMap((row) => [
    Buffer.from(row.isDeleted ? "*" : " "),
    ...names.map((name) => {
      const cell = Buffer.alloc(FIELD_WIDTH, " ");
      cell.write(String(row[name] ?? ""), encoding);
      return cell;
    }),
  ]);
  return Buffer.concat([header, ...cells]);
}

/** The parts of a shapefile of polygons or of lines, by extension. */
export function shapefile(features, encoding = "utf8") {
  return {
    shp: shp(features.map(({ geometry }) => geometry)),
    dbf: dbf(
      features.map(({ properties }) => properties),
      encoding,
    ),
    prj: NAD83,
  };
}

/** The parts as files of one name. A part that is null is left out. */
export function named(name: string, parts) {
  const present = Object.entries(parts).filter(([, content]) => content !== null);
  return Object.fromEntries(
    present.map(([extension, content]) => [`${name}.${extension}`, Buffer.from(content)]),
  );
}

export function zipped(features, changes = {}) {
  return zipSync(named("layer", { ...shapefile(features), ...changes }));
}
