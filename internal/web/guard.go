package web

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// A guard keeps other sites from using the server through a visitor's browser.
type guard struct {
	hosts   []string
	origins http.CrossOriginProtection
}

func (g *guard) check(r *http.Request) error {
	if host := (&url.URL{Host: r.Host}).Hostname(); !g.answersTo(r, host) {
		return fmt.Errorf("this server does not answer to the name %.100q; its --host flag can allow that", host)
	}
	if g.origins.Check(r) != nil {
		return errors.New("requests from other sites are refused")
	}
	return nil
}

// answersTo turns down the name of a site that has pointed its DNS at this
// server, which a browser would take for the same origin.
func (g *guard) answersTo(r *http.Request, host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		if address.IsLoopback() || local.AddrPort().Addr().Unmap() == address {
			return true
		}
	}
	return strings.EqualFold(host, "localhost") ||
		slices.ContainsFunc(g.hosts, func(name string) bool { return strings.EqualFold(name, host) })
}
