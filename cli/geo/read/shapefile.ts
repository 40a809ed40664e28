import { parseShp } from "shpjs";
import { decodeText } from "#domain/formats/decode.ts";
import type { Bounds } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { encloses } from "../bounds.ts";
import type { Bundle } from "./bundle.ts";
import { readRows } from "./dbf.ts";
import { type Feature, REPROJECT } from "./feature-file.ts";
import { projectionOf, reproject, type ToDegrees } from "./projection.ts";

const FILE_CODE = 9994;
const HEADER_BYTES = 100;
const RECORD_HEADER_BYTES = 8;
const BOUNDS_AT = { header: 36, record: 12 };
const EARTH: Bounds = [-180.1, -90.1, 180.1, 90.1];

function boundsAt(bytes: Buffer, offset: number): Bounds | undefined {
  if (bytes.length < offset + 32) return undefined;
  const side = (index: number) => bytes.readDoubleLE(offset + index * 8);
  return [side(0), side(1), side(2), side(3)];
}

/** Lengths are counted in pairs of bytes. */
function splitRecords(file: string, shp: Buffer): Buffer[] {
  if (shp.length < HEADER_BYTES || shp.readInt32BE(0) !== FILE_CODE) {
    throw new SetupError(`${file} has a .shp that is not a shapefile.`);
  }
  const records: Buffer[] = [];
  const end = shp.readUInt32BE(24) * 2;
  for (let at = HEADER_BYTES; at < end; ) {
    const contentAt = at + RECORD_HEADER_BYTES;
    const next = contentAt > shp.length ? contentAt : contentAt + shp.readUInt32BE(at + 4) * 2;
    if (next > shp.length) throw new SetupError(`${file} has a .shp that was cut short.`);
    records.push(shp.subarray(at, next));
    at = next;
  }
  return records;
}

function geometryOf(where: string, shp: Uint8Array, toDegrees: ToDegrees | null): unknown {
  try {
    const [geometry] = parseShp(shp);
    if (!geometry || !toDegrees) return geometry;
    return { type: geometry.type, coordinates: reproject(geometry.coordinates, toDegrees) };
  } catch {
    throw new SetupError(`${where} has a shape that cannot be read.`);
  }
}

/** `name` is the .shp in the bundle, and `file` is what messages call it. */
export async function readShapefile(
  file: string,
  bundle: Bundle,
  name: string,
): Promise<Feature[]> {
  async function part(extension: string): Promise<Uint8Array | undefined> {
    const wanted = name.toLowerCase().replace(/shp$/, extension);
    return [...bundle].find(([other]) => other.toLowerCase() === wanted)?.[1]();
  }
  const text = async (extension: string) =>
    decodeText((await part(extension)) ?? new Uint8Array()).trim();

  const bytes = (await part("shp")) ?? new Uint8Array();
  const shp = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const records = splitRecords(file, shp);
  const header = shp.subarray(0, HEADER_BYTES);

  const dbf = await part("dbf");
  if (!dbf) throw new SetupError(`${file} has no .dbf, the part that names each shape.`);
  const rows = readRows(file, dbf, await text("cpg"));
  if (rows.length !== records.length) {
    throw new SetupError(
      `${file} has a .shp and a .dbf that do not belong together: ` +
        `they count ${records.length} and ${rows.length} features.`,
    );
  }

  const prj = await text("prj");
  if (!prj && !encloses(EARTH, boundsAt(header, BOUNDS_AT.header) ?? EARTH)) {
    throw new SetupError(`${file} is projected, and has no .prj to say how. ${REPROJECT}`);
  }
  const toDegrees = prj ? projectionOf(file, prj) : null;

  return records.flatMap((record, index) => {
    const properties = rows[index];
    if (!properties) return [];
    const where = `${file}: feature ${index + 1}`;
    const bounds = toDegrees ? undefined : boundsAt(record, BOUNDS_AT.record);
    return {
      where,
      properties,
      bounds: bounds && encloses(EARTH, bounds) ? bounds : undefined,
      // Parsed when asked for: nearly all of a national file is somewhere else.
      get geometry() {
        return geometryOf(where, Buffer.concat([header, record]), toDegrees);
      },
    };
  });
}
