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
	// friends are the other sites that may call the API.
	friends []string
}

// AllowOrigin lets the pages of one other site, such as http://localhost:5173,
// call the API. It must be called before the server is in use.
func (s *Server) AllowOrigin(address string) error {
	site, err := url.Parse(strings.ToLower(address))
	if err != nil || site.Scheme != "http" && site.Scheme != "https" || site.Hostname() == "" || strings.Contains(site.Host, "*") ||
		site.Scheme+"://"+site.Host != strings.ToLower(strings.TrimSuffix(address, "/")) {
		return fmt.Errorf("%.100q is not one site's address with no path, such as http://localhost:5173", address)
	}
	// A browser leaves out the usual port.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[site.Scheme]
	origin := site.Scheme + "://" + strings.TrimSuffix(site.Host, usualPort)
	s.guard.friends = append(s.guard.friends, origin)
	return s.guard.origins.AddTrustedOrigin(origin)
}

// share reports whether a request comes from an allowed site, and if so lets it read the answer.
func (g *guard) share(header http.Header, r *http.Request) bool {
	if len(g.friends) == 0 {
		return false
	}
	header.Set("Vary", "Origin")
	origin := r.Header.Get("Origin")
	if !slices.Contains(g.friends, origin) {
		return false
	}
	header.Set("Access-Control-Allow-Origin", origin)
	return true
}

func (g *guard) check(r *http.Request) error {
	if host := (&url.URL{Host: r.Host}).Hostname(); !g.answersTo(r, host) {
		return fmt.Errorf("this server does not answer to the name %.100q; its --host flag can allow that", host)
	}
	if g.origins.Check(r) != nil {
		return errors.New("requests from other sites are refused; the --allow-origin flag can allow one")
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
