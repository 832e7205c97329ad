package exactcover

// sparse steers dancing links for a walker, and hands over to bit sets once what
// remains of the problem is small.
type sparse struct {
	*walker
	*links
	rest   restrictor
	here   extent // of the current node
	levels []level
}

// A level is a node on the way to the current one.
type level struct {
	child       extent // of the next option
	options     int
	nodesBefore int
	task        bool // whether the option being tried started a task
}

// hideWork is the work of hiding and restoring one node.
const hideWork = 4

func (s *sparse) arrive(_ int32, options int) bool {
	if options == 0 {
		return false
	}
	before := s.walker.nodes
	if options > 1 && s.handOver() {
		s.forecast.record(s.live, s.walker.nodes-before)
		return false
	}
	s.levels = append(s.levels, level{child: s.here.first(options), options: options, nodesBefore: before})
	return true
}

// handOver searches the current subtree with bit sets if that is likely to be faster.
func (s *sparse) handOver() bool {
	length := s.optionLength()
	if !fitsBitsets(s.open, min(s.columns(), s.open+s.live*length), s.live, length) {
		return false
	}
	// A choice hides about this many options.
	hidden := min(s.live, s.live*length/s.open*length)
	if !s.forecast.repays(s.live, s.live*length*restrictWork+s.open*s.live/64, hidden*length*hideWork/2) {
		return false
	}
	open, live := s.remainder()
	newDense(s.walker, s.rest.restrict(open, live), live).search(s.here)
	return true
}

func (s *sparse) enter(option int32) (mine bool) {
	top := &s.levels[len(s.levels)-1]
	s.here, top.child = top.child, top.child.next()
	if top.task, mine = s.begin(s.here); mine {
		s.path = append(s.path, option)
		work := 0
		for _, column := range s.option(option) {
			work += int(s.agenda.lengths[s.item(column)] % closed)
		}
		s.spend(min(work, pollWork) * hideWork * 8)
	}
	return mine
}

func (s *sparse) leave(int32) {
	s.path = s.path[:len(s.path)-1]
	s.end(s.levels[len(s.levels)-1].task)
}

func (s *sparse) depart() {
	top := s.levels[len(s.levels)-1]
	s.levels = s.levels[:len(s.levels)-1]
	if top.options > 1 {
		s.forecast.record(s.live, s.walker.nodes-top.nodesBefore)
	}
}

func (s *sparse) stopped() bool { return s.done }
