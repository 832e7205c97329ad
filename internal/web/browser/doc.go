// Package browser holds the page's tests. They drive Chromium as a user would,
// against both the server and the static site, and take Firefox and WebKit
// along the main paths.
package browser
