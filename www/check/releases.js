/** As `owner/name`. The workflows that publish the page fill it in. */
const REPOSITORY = "";

/**
 * Where the prebuilt command line is, if the site can tell which repository it comes from.
 * @param {{ hostname: string, pathname: string }} address The site's own.
 */
export function releasesOf({ hostname, pathname }) {
  const [, owner] = /^([\w-]+)\.github\.io$/.exec(hostname) ?? [];
  const [, name = hostname] = /^\/([\w.-]+)\//.exec(pathname) ?? [];
  const known = REPOSITORY || (owner && `${owner}/${name}`);
  return known ? `https://github.com/${known}/releases/latest` : null;
}
