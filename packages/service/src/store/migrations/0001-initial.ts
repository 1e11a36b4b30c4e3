import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const unique = (column: Column): Column => column.notNull().unique();
const belongsTo =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`).onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const ofProject = (table: string) =>
    schema.createTable(table).addColumn("project_id", "text", belongsTo("projects"));
  const index = (table: string, ...columns: string[]) =>
    schema
      .createIndex(`${table}_by_${columns.join("_")}`)
      .on(table)
      .columns(columns);
  const steps = [
    schema
      .createTable("people")
      .addColumn("id", "text", key)
      .addColumn("email", "text", unique)
      .addColumn("name", "text", required)
      .addColumn("password_hash", "text", required)
      .addColumn("created_at", "bigint", required),
    schema
      .createTable("projects")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("slug", "text", unique)
      .addColumn("languages", "text", required)
      .addColumn("currency", "text", required)
      .addColumn("accent_color", "text", required)
      .addColumn("draft_accent_color", "text")
      .addColumn("price_ceiling_percent", "integer", required)
      .addColumn("daily_change_ceiling", "integer", required)
      .addColumn("site_revision", "integer", required)
      .addColumn("page_count", "integer", required)
      .addColumn("written_at", "bigint", required),
    ofProject("members")
      .addColumn("person_id", "text", belongsTo("people"))
      .addColumn("role", "text", required)
      .addPrimaryKeyConstraint("members_key", ["person_id", "project_id"]),
    ofProject("api_keys")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("hash", "text", unique)
      .addColumn("role", "text", required)
      .addColumn("created_by", "text")
      .addColumn("created_at", "bigint", required)
      .addColumn("expires_at", "bigint"),
    ofProject("locations")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("address", "text", required)
      .addColumn("position", "integer", required),
    index("locations", "project_id"),
    schema
      .createTable("assignments")
      .addColumn("holder_id", "text", required)
      .addColumn("location_id", "text", belongsTo("locations"))
      .addPrimaryKeyConstraint("assignments_key", ["holder_id", "location_id"]),
    schema
      .createTable("menu_items")
      .addColumn("id", "text", key)
      .addColumn("location_id", "text", belongsTo("locations"))
      .addColumn("name", "text", required)
      .addColumn("price_cents", "integer", required)
      .addColumn("reference_price_cents", "integer", required)
      .addColumn("available", "integer", required)
      .addColumn("position", "integer", required),
    index("menu_items", "location_id"),
    ofProject("menu_changes")
      .addColumn("caller_id", "text", required)
      .addColumn("day", "integer", required)
      .addColumn("changes", "integer", required)
      .addPrimaryKeyConstraint("menu_changes_key", ["project_id", "caller_id"]),
    // The body comes last, so that SQLite reads a listing without passing through it.
    ofProject("pages")
      .addColumn("path", "text", required)
      .addColumn("page_id", "text", required)
      .addColumn("status", "text", required)
      .addColumn("slug", "text", required)
      .addColumn("language", "text", required)
      .addColumn("type", "text", required)
      .addColumn("revision", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("updated_at", "bigint", required)
      .addColumn("position", "bigint", required)
      .addColumn("metadata", "text", required)
      .addColumn("strings", "text")
      .addColumn("body", "text", required)
      .addPrimaryKeyConstraint("pages_key", ["project_id", "path"]),
    index("pages", "page_id", "status").unique(),
    index("pages", "project_id", "slug", "language"),
    index("pages", "project_id", "status", "path"),
    index("pages", "project_id", "status", "position", "path"),
    schema
      .createIndex("pages_live_address")
      .on("pages")
      .columns(["project_id", "slug", "language"])
      .unique()
      .where(sql.ref("status"), "=", "live"),
    ofProject("retired_paths")
      .addColumn("path", "text", required)
      .addColumn("page_id", "text", required)
      .addPrimaryKeyConstraint("retired_paths_key", ["project_id", "path"]),
    index("retired_paths", "page_id"),
    ofProject("confirmations")
      .addColumn("token_hash", "text", key)
      .addColumn("caller_id", "text", required)
      .addColumn("manifest_hash", "text", required)
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("oauth_records")
      .addColumn("model", "text", required)
      .addColumn("id_hash", "text", required)
      .addColumn("grant_id", "text")
      .addColumn("uid", "text")
      .addColumn("person_id", "text")
      .addColumn("client_id", "text")
      .addColumn("expires_at", "bigint")
      .addColumn("consumed_at", "bigint")
      .addColumn("payload", "text", required)
      .addPrimaryKeyConstraint("oauth_records_key", ["model", "id_hash"]),
    index("oauth_records", "grant_id"),
    index("oauth_records", "uid"),
    index("oauth_records", "person_id"),
    index("oauth_records", "expires_at"),
    schema.createTable("secrets").addColumn("name", "text", key).addColumn("value", "text", required),
    index("members", "project_id"),
    index("api_keys", "project_id"),
    schema
      .createTable("sessions")
      .addColumn("token_hash", "text", key)
      .addColumn("person_id", "text", belongsTo("people"))
      .addColumn("password_mark", "text", required)
      .addColumn("expires_at", "bigint", required),
    index("sessions", "expires_at"),
    ofProject("invitations")
      .addColumn("id", "text", key)
      .addColumn("token_hash", "text", unique)
      .addColumn("email", "text", required)
      .addColumn("role", "text", required)
      .addColumn("invited_by", "text", belongsTo("people"))
      .addColumn("expires_at", "bigint", required),
    index("invitations", "project_id"),
    schema
      .createTable("failures")
      .addColumn("id", "text", key)
      .addColumn("project_id", "text", (column) => column.references("projects.id").onDelete("cascade"))
      .addColumn("request_id", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("surface", "text", required)
      .addColumn("operation", "text")
      .addColumn("code", "text", required)
      .addColumn("holder_id", "text")
      .addColumn("client_id", "text"),
    index("failures", "project_id", "id"),
    index("failures", "request_id"),
    index("failures", "at"),
  ];
  for (const step of steps) await step.execute();
}
