// A module hook: what a module of one page imports belongs to that page too.

export async function resolve(specifier, context, next) {
  const page = context.parentURL?.match(/\?page=\d+$/)?.[0] ?? "";
  return next(specifier + page, context);
}
