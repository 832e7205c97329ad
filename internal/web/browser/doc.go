// Package browser holds the page's tests. They drive Chromium as a user would,
// against both the server and the static site.
package browser
